id: PTO-AVS-TILE-THISTOGRAM-PREFIX-001
summary: "THISTOGRAM: running counts"
instruction: THISTOGRAM
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Column n counts the row's elements whose chosen byte is n or less
cases:
- name: the high byte of U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [65281 128 32768 32767 32773]}
      U#1: {dtype: U8, shape: [128, 1], rows: [128]}
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [1*127 2 4*127 5]}
- name: the high byte of U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0xff000001 0x00ffffff 0x80010203 0x80000000]}
      U#1: {dtype: U8, shape: [128, 1], rows: [128]}
  run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Null; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [1*128 3*127 4]}
- name: more than 255 of a kind
  given:
    tiles:
      T#1: {dtype: U16, shape: [1, 512], rows: [1024*87 512*212]}
      U#1: {dtype: U8, shape: [128, 1], rows: [0]}
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [0 0 212 212 299*252]}
- name: an undefined filter that is not read
  given:
    tiles:
      T#1: {dtype: U16, shape: [8, 8], rows: [65281 128 32768 32767 32773]}
      U#1: {dtype: U8, shape: [128, 1], rows: [_]}
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [1*127 2 4*127 5]}
