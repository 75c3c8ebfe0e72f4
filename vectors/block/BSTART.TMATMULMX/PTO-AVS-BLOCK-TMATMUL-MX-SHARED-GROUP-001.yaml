id: PTO-AVS-BLOCK-TMATMUL-MX-SHARED-GROUP-001
summary: "BSTART.TMATMULMX: shared inputs"
instruction: BSTART.TMATMULMX
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
given:
  tiles:
    S1: {dtype: E4M3, rows: [-2.5], initialized: 1111, published: true}
    S2: {dtype: E8M0, rows: [0.125], initialized: 1111, published: true}
run: |
  BSTART.TMATMULMX E4M3
  B.FPATR
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOS S1, mask=1111
  B.IOS S2, mask=1111
  B.IOS S3, mask=1111
  B.IOS S4, mask=1111
  B.IOT mask=1111, <last>, ->U<128B>
  BSTOP
expect: {fault: TileLegality}
cases:
- name: three Shared inputs
  breaks: shared-input-count
  given:
    tiles:
      S0: {dtype: E8M0, rows: [0.25 2 0.125 0.5], initialized: 1111, published: true}
      S1:
        dtype: E4M3
        initialized: 1111
        published: true
        rows: |
          2.5 -0.5
          0.75 -1.25
      S2:
        dtype: E8M0
        initialized: 1111
        published: true
        rows: |
          0.25
          4
  run: |
    BSTART.TMATMULMX E4M3
    B.FPATR
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOS S0, mask=1111
    B.IOT mask=1111, <last>, ->U<256B>
    BSTOP
- name: S1 is unallocated
  breaks: shared-input-allocated
  given:
    tiles:
      S3: {dtype: E4M3, rows: [2.5], initialized: 1111, published: true}
      S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
      S1: none
- name: S2 is unallocated
  breaks: shared-input-allocated
  given:
    tiles:
      S3: {dtype: E4M3, rows: [2.5], initialized: 1111, published: true}
      S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
      S2: none
- name: S3 is unallocated
  breaks: shared-input-allocated
  given:
    tiles:
      S4: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
- name: S4 is unallocated
  breaks: shared-input-allocated
  given:
    tiles:
      S3: {dtype: E4M3, rows: [2.5], initialized: 1111, published: true}
