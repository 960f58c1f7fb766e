/** Makes an instance of a kernel that the build has turned into JavaScript, and returns its exports. */
export default function start(): unknown;
