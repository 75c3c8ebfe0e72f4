id: AVS-TILE-TROWEXPANDEXPDIF-TYPES-001
summary: "TROWEXPANDEXPDIF: the types that it takes"
instruction: TROWEXPANDEXPDIF
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: TROWEXPANDEXPDIF takes no other type
expect: {fault: TileLegality}
cases:
- name: HF32 is refused
  given:
    tiles:
      T#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
      U#1: {dtype: HF32, shape: [32, 1], rows: [6e-42]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: E3M2 is refused
  given:
    tiles:
      T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
      U#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, E3M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: HiF4X2 is refused
  given:
    tiles:
      T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
      U#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, HiF4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: U8 is refused
  given:
    tiles:
      T#1: {dtype: U8, shape: [128, 1], rows: [1]}
      U#1: {dtype: U8, shape: [128, 1], rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: U4X2 is refused
  given:
    tiles:
      T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
      U#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, U4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
