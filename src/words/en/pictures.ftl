picture-untitled = Maze
picture-route = Shortest route: { $length }
picture-no-route = No route: { $cause }
picture-not-replaced = { $name } exists and is no SVG picture, so it is not replaced
picture-not-written = cannot write { $name }
