id: AVS-TILE-TROWEXPANDEXPDIF-TYPES-001
summary: "TROWEXPANDEXPDIF: the types that it takes"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
rule: TROWEXPANDEXPDIF takes no other type
breaks: type-accepted
expect: {fault: TileLegality}
cases:
- name: FP64 is refused
  given:
    tiles:
      T#1: {dtype: FP64, rows: [5e-324]}
      U#1: {dtype: FP64, rows: [5e-324]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: TF32 is refused
  given:
    tiles:
      T#1: {dtype: TF32, rows: [1e-41]}
      U#1: {dtype: TF32, rows: [1e-41]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, TF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: HF32 is refused
  given:
    tiles:
      T#1: {dtype: HF32, rows: [6e-42]}
      U#1: {dtype: HF32, rows: [6e-42]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: E4M3 is refused
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0x01]}
      U#1: {dtype: E4M3, rows: [0x01]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: E5M2 is refused
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [2e-5]}
      U#1: {dtype: E5M2, rows: [2e-5]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: S64 is refused
  given:
    tiles:
      T#1: {dtype: S64, rows: [1]}
      U#1: {dtype: S64, rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, S64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: S32 is refused
  given:
    tiles:
      T#1: {dtype: S32, rows: [1]}
      U#1: {dtype: S32, rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, S32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: S16 is refused
  given:
    tiles:
      T#1: {dtype: S16, rows: [1]}
      U#1: {dtype: S16, rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, S16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: S8 is refused
  given:
    tiles:
      T#1: {dtype: S8, rows: [1]}
      U#1: {dtype: S8, rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, S8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: U64 is refused
  given:
    tiles:
      T#1: {dtype: U64, rows: [1]}
      U#1: {dtype: U64, rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, U64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: U32 is refused
  given:
    tiles:
      T#1: {dtype: U32, rows: [1]}
      U#1: {dtype: U32, rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, U32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: U16 is refused
  given:
    tiles:
      T#1: {dtype: U16, rows: [1]}
      U#1: {dtype: U16, rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, U16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: U8 is refused
  given:
    tiles:
      T#1: {dtype: U8, rows: [1]}
      U#1: {dtype: U8, rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: E2M3 is refused
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [0.125]}
      U#1: {dtype: E2M3, rows: [0.125]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, E2M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: E2M1X2 is refused
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [0.5]}
      U#1: {dtype: E2M1X2, rows: [0.5]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, E2M1X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
- name: U4X2 is refused
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [1]}
      U#1: {dtype: U4X2, rows: [1]}
  run: |
    BSTART.SFU TROWEXPANDEXPDIF, U4X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
