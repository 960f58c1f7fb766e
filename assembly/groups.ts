// The scanner for 128 small boards at once. It is a module of its own, so that a bundle of single calls leaves it out.
export { screen } from './batch/screen';
export { readSigns } from './batch/signs';
export { setVariants } from './batch/variants';
export { setRules } from './rules';
