id: PTO-AVS-TILE-TABS-SCHEMA-001
summary: "TABS: bindings"
instruction: TABS
origin: avs fill, with the model's results
rule: The bundle binds just the operation's operands, in its own way
breaks: source-count
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- name: a source too many, in TF32
  given: {tiles: {T#1: TF32 | 1.75 1.5 2.5 | -1.25 2 -3.5}}
  run: BSTART.VEC TABS, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: a source too few, in S64
  given: {tiles: {T#1: S64 | 33 10 43 | 48 -21 -45}}
  run: BSTART.VEC TABS, S64; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
- name: the first source bound apart, in S16
  breaks: bindings-packed
  given: {tiles: {T#1: S16 | 4 43 53 | -57 19 -35}}
  run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
- name: no last, in E5M2
  breaks: final-iot-last
  given: {tiles: {T#1: E5M2 | 1.5 3 -3.5 | 2.5 -0.75 1.25}}
  run: BSTART.VEC TABS, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
