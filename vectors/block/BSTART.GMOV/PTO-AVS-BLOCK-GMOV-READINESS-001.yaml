id: PTO-AVS-BLOCK-GMOV-READINESS-001
summary: "BSTART.GMOV: peer readiness"
instruction: BSTART.GMOV
origin: avs fill, with the model's results
rule: All four PEs hold the source, however few the mask selects
given: {tiles: {T#1: U16 pe_mask=1110 | 21825 13783 18321 | 33288 5307 33880}}
run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: a source in all four
  given: {tiles: {T#1: U16 | 21825 13783 18321 | 33288 5307 33880}}
  expect: {tiles: {U#1: &tile1 U16 pe_mask=1000 | 21825 13783 18321 | 33288 5307 33880}}
- name: source 1000, mask 1000
  breaks: peer-source-allocated
  given: {tiles: {T#1: *tile1}}
- name: source 1100, mask 1100
  breaks: peer-source-allocated
  given: {tiles: {T#1: U16 pe_mask=1100 | 21825 13783 18321 | 33288 5307 33880}}
  run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
- name: source 1110, mask 1000
  breaks: peer-source-allocated
- name: source 1110, mask 1111
  breaks: peer-source-allocated
  run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: source 0001, mask 0001
  breaks: peer-source-allocated
  given: {tiles: {T#1: U16 pe_mask=0001 | 21825 13783 18321 | 33288 5307 33880}}
  run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
