/** A document or its data. Their shapes are checked as the page runs, by `strict` and by the server's schemas. */
type Data = Record<string, any>;

interface Point {
  x: number;
  y: number;
}
