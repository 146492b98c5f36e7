export { trainingKeyOf } from './trained-on.ts';
