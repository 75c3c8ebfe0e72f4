id: PTO-AVS-SCALAR-TESTSCALARBITFIELDBOUNDARYCONTRACT-BOUNDARY-001
summary: "PROGRAM: BXS runs, REV runs, HL.BFI insertions"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {sp: 0xb4722ca9c9ff5025}
run: |
  hl.bfi sp, a0, 0, 63, ->a1
  hl.bfi sp, a0, 0, 0, ->a2
  hl.bfi sp, a0, 63, 63, ->a3
  hl.bfi sp, a0, 8, 23, ->a4
  hl.bfi sp, a0, 24, 39, ->a5
  hl.bfi sp, a0, 32, 63, ->a6
  hl.bfi sp, a0, 63, 0, ->a7
  hl.bfi sp, a0, 60, 3, ->ra
  hl.bfi sp, a0, 40, 31, ->s0
  hl.bfi sp, a0, 33, 31, ->s1
  hl.bfi sp, a0, 1, 0, ->s2
cases:
- rule: A run goes up from its first bit, and wraps to bit 0
  given: {a1: 0x4b8dd3563600afda, a3: -1, a7: 0x7fffffffffffffff, s0: 0x8000000000000000}
  cases:
  - name: BXS, 64 from bit 0, mixed to only the top
    run: bxs sp, 0, 64, ->a0; bxs a1, 0, 64, ->a2; bxs a3, 0, 64, ->a4; bxs a5, 0, 64, ->a6; bxs a7, 0, 64, ->ra; bxs s0, 0, 64, ->s1
    expect: {a0: 0xb4722ca9c9ff5025, a2: 0x4b8dd3563600afda, a4: -1, ra: 0x7fffffffffffffff, s1: 0x8000000000000000}
  - name: BXS, 2 from bit 63, mixed to only the top
    given: {sp: 0xa0ec00bab13016f, a1: 0xf5f13ff454ecfe90, a3: 0x8000000000000001, a5: 0x7ffffffffffffffe, a7: 0x8000000000000000, s0: 0x7fffffffffffffff}
    run: bxs sp, 63, 2, ->a0; bxs a1, 63, 2, ->a2; bxs a3, 63, 2, ->a4; bxs a5, 63, 2, ->a6; bxs a7, 63, 2, ->ra; bxs s0, 63, 2, ->s1
    expect: {a0: -2, a2: 1, a4: -1, ra: 1, s1: -2}
  - name: REV, 64 from bit 0, mixed to only the top
    run: rev sp, 0, 64, ->a0; rev a1, 0, 64, ->a2; rev a3, 0, 64, ->a4; rev a5, 0, 64, ->a6; rev a7, 0, 64, ->ra; rev s0, 0, 64, ->s1
    expect: {a0: 0x2550ffc9a92c72b4, a2: 0xdaaf003656d38d4b, a4: -1, ra: -129, s1: 0x80}
  - name: REV, 63 from bit 33, mixed to only the top
    given: {sp: 0xda4c9fff9030a2c5, a1: 0x25b360006fcf5d3a, a3: 0xfffffffeffffffff, a5: 0x100000000, a7: 0xfffffffe7fffffff, s0: 0x180000000}
    run: rev sp, 33, 63, ->a0; rev a1, 33, 63, ->a2; rev a3, 33, 63, ->a4; rev a5, 33, 63, ->a6; rev a7, 33, 63, ->ra; rev s0, 33, 63, ->s1
    expect: {}
- rule: The low bits of SrcR replace a run that may wrap, and the rest of SrcL stays
  cases:
  - name: HL.BFI, one value, bits 63:0 to bits 0:1
    given: {sp: 0xf4551fb4e1ba5272, a0: 0x5868a045b0de6c0}
    expect: {a1: 0x5868a045b0de6c0, a2: 0xf4551fb4e1ba5272, a3: 0x74551fb4e1ba5272, a4: 0xf4551fb4e1e6c072, a5: 0xf4551fe6c0ba5272, a6: 0x5b0de6c0e1ba5272, a7: 0x74551fb4e1ba5272, ra: 0x4551fb4e1ba527c, s0: 0xde6c0b4868a045b, s1: 0xb61bcd800b0d1408, s2: 0xb0d1408b61bcd80}
  - name: HL.BFI, its complement, bits 63:0 to bits 0:1
    given: {sp: 0xbaae04b1e45ad8d, a0: 0xfa7975fba4f2193f}
    expect: {a1: 0xfa7975fba4f2193f, a2: 0xbaae04b1e45ad8d, a3: 0x8baae04b1e45ad8d, a4: 0xbaae04b1e193f8d, a5: 0xbaae0193f45ad8d, a6: 0xa4f2193f1e45ad8d, a7: 0x8baae04b1e45ad8d, ra: 0xfbaae04b1e45ad83, s0: 0xf2193f4b7975fba4, s1: 0x49e4327ff4f2ebf7, s2: 0xf4f2ebf749e4327f}
