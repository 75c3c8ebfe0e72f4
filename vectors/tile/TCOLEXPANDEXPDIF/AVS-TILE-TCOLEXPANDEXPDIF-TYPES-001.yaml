id: AVS-TILE-TCOLEXPANDEXPDIF-TYPES-001
summary: "TCOLEXPANDEXPDIF: the types that it takes"
instruction: TCOLEXPANDEXPDIF
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: TCOLEXPANDEXPDIF takes no other type
expect: {fault: TileLegality}
cases:
- name: TF32 is refused
  given:
    tiles:
      T#1: {dtype: TF32, shape: [32, 1], rows: [1e-41]}
      U#1: {dtype: TF32, shape: [32, 1], rows: [1e-41]}
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, TF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: E8M0 is refused
  given:
    tiles:
      T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
      U#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, E8M0
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: E1M2X2 is refused
  given:
    tiles:
      T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
      U#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, E1M2X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: S8 is refused
  given:
    tiles:
      T#1: {dtype: S8, shape: [128, 1], rows: [1]}
      U#1: {dtype: S8, shape: [128, 1], rows: [1]}
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, S8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: S4X2 is refused
  given:
    tiles:
      T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
      U#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, S4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
