id: PTO-AVS-BLOCK-MGATHER-CAS-DUP-001
summary: "BSTART.MGATHER.CAS: turns"
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
rule: Lanes that share an address take turns in some order, each seeing what the others left
given: {a0: 0x400, memory: {0x3fc: a5a5a5a5d8000000 a5a5a5a5}, tiles: {T#1: U32 pe_mask=0001 | 0 0, M#1: U32 pe_mask=0001 | 461 942}}
run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
cases:
- name: two that expect the same
  given: {tiles: {U#1: U32 pe_mask=0001 | 216 216}}
  expect:
  - {memory: {0x400: cd01}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 216 461}}
  - {memory: {0x400: ae03}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 942 216}}
- name: one that expects the other's value
  given: {tiles: {U#1: U32 pe_mask=0001 | 216 461}}
  expect:
  - {memory: {0x400: ae03}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 216 461}}
  - {memory: {0x400: cd01}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 216 216}}
- name: a chain of three
  given: {tiles: {T#1: U32 pe_mask=0001 | 0 0 0, U#1: U32 pe_mask=0001 | 461 216 942, M#1: U32 pe_mask=0001 | 942 461 774}}
  run: &run1 BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect:
  - {memory: {0x400: cd01}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 216 216 461}}
  - {memory: {0x400: cd01}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 216 216 216}}
  - {memory: {0x400: 0603}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 461 216 942}}
  - {memory: {0x400: ae03}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 461 216 461}}
  - {memory: {0x400: ae03}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 461 216 216}}
- name: three of which none matches
  given: {tiles: {T#1: U32 pe_mask=0001 | 0 0 0, U#1: U32 pe_mask=0001 | 461 942 774, M#1: U32 pe_mask=0001 | 942 774 461}}
  run: *run1
  expect: {tiles: {N#1: U32 pe_mask=0001 pad=0 | 216 216 216}}
