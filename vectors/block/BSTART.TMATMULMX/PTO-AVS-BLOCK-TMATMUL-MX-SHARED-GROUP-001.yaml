id: PTO-AVS-BLOCK-TMATMUL-MX-SHARED-GROUP-001
summary: "BSTART.TMATMULMX: shared inputs"
instruction: BSTART.TMATMULMX
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
breaks: shared-input-allocated
given: {tiles: {S1: E4M3 | -2.5, S2: E8M0 | 0.125}}
run: |
  BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: three Shared inputs
  breaks: shared-input-count
  given: {tiles: {S0: E8M0 | 0.25 2 0.125 0.5, S1: E4M3 | 2.5 -0.5 | 0.75 -1.25, S2: E8M0 | 0.25 | 4}}
  run: BSTART.TMATMULMX E4M3; B.FPATR; C.B.DIMI 2, 4, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S0, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
- name: S1 is unallocated
  given: {tiles: {S3: E4M3 | 2.5, S4: E8M0 | 8, S1: none}}
- name: S2 is unallocated
  given: {tiles: {S3: E4M3 | 2.5, S4: E8M0 | 8, S2: none}}
- name: S3 is unallocated
  given: {tiles: {S4: E8M0 | 8}}
- name: S4 is unallocated
  given: {tiles: {S3: E4M3 | 2.5}}
