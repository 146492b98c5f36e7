import { z } from 'zod';
import type {
  ZodOpenApiOperationObject,
  ZodOpenApiPathsObject,
  ZodOpenApiResponsesObject,
} from 'zod-openapi';
import {
  jobResponse,
  jobsResponse,
  MEDIA_TYPES,
  reportQuery,
  resultsQuery,
  uploadRequest,
} from './job-schemas.ts';
import { json, overloaded, refusals } from './responses.ts';
import { failureResponse } from './schemas.ts';

function onJob(
  summary: string,
  responses: ZodOpenApiResponsesObject,
  query?: z.ZodObject,
): ZodOpenApiOperationObject {
  return {
    summary,
    requestParams: { path: z.object({ id: z.uuid() }), ...(query && { query }) },
    responses: {
      ...refusals,
      404: json('There is no such job.', failureResponse),
      409: json("The job's state does not allow it.", failureResponse),
      ...responses,
    },
  };
}

const text = { schema: z.string() };
const malformed = { 400: json('The request is malformed, or does not fit the results.', failureResponse) };
const derived = { ...malformed, 413: json('The rows are past a limit.', failureResponse), ...overloaded };

export const JOB_PATHS: ZodOpenApiPathsObject = {
  '/v1/jobs': {
    get: { summary: 'List the jobs', responses: { 200: json('Newest first.', jobsResponse), ...refusals } },
    post: {
      summary: 'Upload files to score',
      requestBody: { required: true, content: { 'multipart/form-data': { schema: uploadRequest } } },
      responses: {
        202: { ...json('The job is on disk.', jobResponse), headers: z.object({ Location: z.string() }) },
        400: json('The upload, an option or the codebook is malformed.', failureResponse),
        ...refusals,
        413: json("The upload is past a limit, or the jobs' disk is full.", failureResponse),
        503: json('The server cannot write to its data folder.', failureResponse),
      },
    },
  },
  '/v1/jobs/{id}': {
    get: onJob('How far a job is', { 200: json('The job.', jobResponse) }),
    delete: onJob('Stop a job, and remove all of it', { 204: { description: 'It is gone.' } }),
  },
  '/v1/jobs/{id}/cancel': { post: onJob('Stop a job', { 200: json('It has stopped.', jobResponse) }) },
  '/v1/jobs/{id}/results': {
    get: onJob(
      "A finished job's rows",
      {
        200: {
          description: 'As the command writes them.',
          content: Object.fromEntries(Object.values(MEDIA_TYPES).map((type) => [type, {}])),
        },
        ...derived,
      },
      resultsQuery,
    ),
  },
  '/v1/jobs/{id}/manifest': {
    get: onJob('How the rows were made', {
      200: json('Versions, options and hashes.', z.looseObject({ format: z.int() })),
    }),
  },
  '/v1/jobs/{id}/report': {
    get: onJob(
      "A finished job's report",
      { 200: { description: 'One self-contained page.', content: { 'text/html': text } }, ...derived },
      reportQuery,
    ),
  },
};
