id: PTO-AVS-TILE-THISTOGRAM-PREFIX-001
summary: "THISTOGRAM: running counts"
instruction: THISTOGRAM
origin: avs fill, with the model's results
rule: Column n counts the row's elements whose chosen byte is n or less
given:
  tiles:
    T#1: {dtype: U16, rows: [65281 128 32768 32767 32773]}
    U#1: {dtype: U8, rows: [128]}
run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
cases:
- name: the high byte of U16
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [1*127 2 4*127 5]}
- name: the high byte of U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [0xff000001 0x00ffffff 0x80010203 0x80000000]}
  run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Null; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [1*128 3*127 4]}
- name: more than 255 of a kind
  given:
    tiles:
      T#1: {dtype: U16, shape: [1, 512], pe_mask: 0010, rows: [1024*87 512*212]}
      U#1: {dtype: U8, pe_mask: 0010, rows: [0]}
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], pe_mask: 0010, rows: [0 0 212 212 299*252]}
- name: more than 16 rows
  given:
    tiles:
      T#1:
        dtype: U16
        shape: [32, 4]
        pe_mask: 1000
        rows: |
          2048 8448 14080
          15104 14592 2048
          8448 14080 15104
          14592 2048 8448
          14080 15104 14592
          2048 8448 14080
          15104 14592 2048
          8448 14080 15104
          14592 2048 8448
          14080 15104 14592
          2048 8448 14080
          15104 14592 2048
          8448 14080 15104
          14592 2048 8448
          14080 15104 14592
          2048 8448 14080
          15104 14592 2048
      U#1: {dtype: U8, pe_mask: 1000, rows: [0]}
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1000, <last>, ->M<32KB>; BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [32, 256]
        pe_mask: 1000
        valid: [17, 256]
        repeat: true
        rows: |
          0*8 1*25 2*22 3*201
          0*8 1*49 2 2 3*197
          0*33 1*22 2*4 3*197
          0*8 1*25 2*24 3*199
          0*55 1 1 2 2 3*197
- name: one element
  given:
    tiles:
      T#1: {dtype: U32, pe_mask: 0001, rows: [0x7f000000]}
      U#1: {dtype: U8, pe_mask: 0001, rows: [0]}
  run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Null; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, rows: [0*127 1*129]}
- name: padding is not counted
  given:
    tiles:
      T#1: {dtype: U16, pe_mask: 1100, rows: [65281 128 32768 32767 32773], pad: 5}
      U#1: {dtype: U8, pe_mask: 1100, rows: [128]}
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, rows: [1*127 2 4*127 5]}
- name: an undefined filter that is not read
  given:
    tiles:
      U#1: {dtype: U8, rows: [_]}
  expect:
    tiles:
      M#1: {dtype: U32, shape: [1, 256], rows: [1*127 2 4*127 5]}
