import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiResponsesObject } from 'zod-openapi';
import { VERSION } from '../version.ts';
import { JOB_PATHS } from './job-paths.ts';
import { json, overloaded, refusals } from './responses.ts';
import {
  analyzeRequest,
  analyzeResponse,
  batchRequest,
  batchResponse,
  codebookResponse,
  healthResponse,
  pairFailureResponse,
  pairRequest,
  verdictResponse,
} from './schemas.ts';

function scoring(
  summary: string,
  request: z.ZodType,
  response: z.ZodType,
  further: ZodOpenApiResponsesObject = {},
): ZodOpenApiOperationObject {
  return {
    summary,
    requestBody: { required: true, content: { 'application/json': { schema: request } } },
    responses: {
      200: json('The results, in order.', response),
      400: json('The request is malformed.', pairFailureResponse),
      ...refusals,
      413: json('The request is past a limit.', pairFailureResponse),
      ...overloaded,
      ...further,
    },
  };
}

export function openApiDocument(): object {
  return createDocument({
    openapi: '3.1.0',
    info: {
      title: 'Hustings',
      version: VERSION,
      description: 'Aspect sentiment for Russian and English political text.',
    },
    components: {
      securitySchemes: {
        apiKey: { type: 'http', scheme: 'bearer' },
        apiKeyHeader: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
      },
    },
    security: [{}, { apiKey: [] }, { apiKeyHeader: [] }],
    paths: {
      '/v1/classify': {
        post: scoring(
          'Rate one pair, or many',
          z.union([pairRequest, batchRequest]),
          z.union([verdictResponse, batchResponse]),
          {
            422: json("The one pair's text is in neither Russian nor English.", pairFailureResponse),
            500: json('The one pair crashed its inference process twice.', pairFailureResponse),
          },
        ),
      },
      '/v1/analyze': {
        post: scoring('Find and rate the aspects in each sentence', analyzeRequest, analyzeResponse),
      },
      '/v1/codebook': {
        get: {
          summary: 'The aspects and actors that it looks for',
          responses: { 200: json('The codebook.', codebookResponse), ...refusals },
        },
      },
      ...JOB_PATHS,
      '/health': {
        get: {
          summary: 'What the server scores with',
          security: [],
          responses: {
            200: json('Ready.', healthResponse),
            403: refusals[403],
            503: json('No inference process is ready.', healthResponse),
          },
        },
      },
      '/metrics': {
        get: {
          summary: 'Prometheus metrics',
          responses: {
            200: { description: 'The metrics.', content: { 'text/plain': { schema: z.string() } } },
            ...refusals,
          },
        },
      },
    },
  });
}
