id: PTO-AVS-BLOCK-FENTRY-DECODE-001
summary: "FENTRY: encoding"
instruction: FENTRY
origin: avs fill, with the model's results
given: {sp: 0x800}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of FENTRY [s1 ~ a4], sp!, 0x1298
    given: {a0: 46, a1: 35, a2: 75, a3: 117, a4: 0xd2, s1: 0x78be98c48eb6a378, s2: 0x49a27ff3ef89ea07, s3: 0xeb, s4: 0x98, s5: 50, s6: 0xe1, s7: 49, s8: 0xb7, x0: 43, x1: 0x81, x2: 80, x3: 85, memory: {0x770: fc}}
    run: FENTRY [s1 ~ a4], sp!, 0x1298
    expect: {sp: 0xfffffffffffff568, memory: {0x778: d200000000000000 7500000000000000 4b00000000000000 2300000000000000 2e00000000000000 5500000000000000 5000000000000000 8100000000000000 2b00000000000000 b700000000000000 3100000000000000 e100000000000000 3200000000000000 9800000000000000 eb00000000000000 07ea89eff37fa249 78a3b68ec498be78}}
  - name: the fields of FENTRY [x2 ~ a7], sp!, 0x5830
    given: {a0: 109, a1: 0xab, a2: 27, a3: 20, a4: 80, a5: 116, a6: 22, a7: 0x89, x2: 0x60b6e07670022aff, x3: 0x49dd1f4f2fe7db33, memory: {0x7a8: 8d}}
    run: FENTRY [x2 ~ a7], sp!, 0x5830
    expect: {sp: 0xffffffffffffafd0, memory: {0x7b0: 8900000000000000 1600000000000000 7400000000000000 5000000000000000 1400000000000000 1b00000000000000 ab00000000000000 6d00000000000000 33dbe72f4f1fdd49 ff2a027076e0b660}}
  - name: the fields of FENTRY [s6 ~ x1], sp!, 0x940
    given: {s6: 0x786b7fe70b04ba11, s7: 0x45fcfef4bcb28824, s8: 19, x0: 0xfe, x1: 0x81, memory: {0x7d0: a9}}
    run: FENTRY [s6 ~ x1], sp!, 0x940
    expect: {sp: 0xfffffffffffffec0, memory: {0x7d8: 8100000000000000 fe00000000000000 1300000000000000 2488b2bcf4fefc45 11ba040be77f6b78}}
  - name: the fields of FENTRY [a0 ~ a1], sp!, 0x2ce0
    given: {a0: 0x64abf7e120a2f106, a1: 0x46afe047fedef564, memory: {0x7e8: 2f}}
    run: FENTRY [a0 ~ a1], sp!, 0x2ce0
    expect: {sp: 0xffffffffffffdb20, memory: {0x7f0: 64f5defe47e0af46 06f1a220e1f7ab64}}
  - name: the fields of FENTRY [a3 ~ s2], sp!, 0x458
    given: {a3: 0x525d7fe43431db75, a4: 0x5cde3b069ab0b497, a5: 83, a6: 24, a7: 15, ra: 28, s0: 55, s1: 25, s2: 65, memory: {0x7b0: b7}}
    run: FENTRY [a3 ~ s2], sp!, 0x458
    expect: {sp: 0x3a8, memory: {0x7b8: 4100000000000000 1900000000000000 3700000000000000 1c00000000000000 0f00000000000000 1800000000000000 5300000000000000 97b4b09a063bde5c 75db3134e47f5d52}}
  - name: the fields of FENTRY [s3 ~ a6], sp!, 0x7788
    given: {a0: 0xc9, a1: 0x94, a2: 0xd8, a3: 109, a4: 0xb6, a5: 84, a6: 0xe3, s3: 0x40e9eed446cf5c36, s4: 0x674dbf21d07fc736, s5: 18, s6: 0xf7, s7: 31, s8: 101, x0: 13, x1: 68, x2: 101, x3: 120, memory: {0x770: 0a}}
    run: FENTRY [s3 ~ a6], sp!, 0x7788
    expect: {sp: 0xffffffffffff9078, memory: {0x778: e300000000000000 5400000000000000 b600000000000000 6d00000000000000 d800000000000000 9400000000000000 c900000000000000 7800000000000000 6500000000000000 4400000000000000 0d00000000000000 6500000000000000 1f00000000000000 f700000000000000 1200000000000000 36c77fd021bf4d67 365ccf46d4eee940}}
  - name: the fields of FENTRY [s7 ~ a2], sp!, 0x6320
    given: {a0: 0xe6, a1: 33, a2: 123, s7: 0x49dc94effa5b5e6f, s8: 0x50953cd6b9fe80e2, x0: 0xec, x1: 112, x2: 0xa7, x3: 0xa0, memory: {0x7b0: 96}}
    run: FENTRY [s7 ~ a2], sp!, 0x6320
    expect: {sp: 0xffffffffffffa4e0, memory: {0x7b8: 7b00000000000000 2100000000000000 e600000000000000 a000000000000000 a700000000000000 7000000000000000 ec00000000000000 e280feb9d63c9550 6f5e5bfaef94dc49}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a7: 0x6446388896131676, memory: {0x7f0: 6c411b6132815568}}
  cases:
  - name: bit 2 inverted
    run: 0x6a9489c5
  - name: bit 3 inverted
    run: 0x6a9489c9
  - name: bit 4 inverted
    run: 0x6a9489d1
  - name: bit 5 inverted
    run: 0x6a9489e1
  - name: bit 6 inverted
    run: 0x6a948981
  - name: bit 14 inverted
    run: 0x6a94c9c1
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a7: 0x6446388896131676, memory: {0x7f0: 6c411b6132815568}}
  cases:
  - name: SrcBegin of 0
    run: 0x6a9009c1
  - name: SrcBegin of 1
    run: 0x6a9089c1
  - name: SrcBegin of 24
    run: 0x6a9c09c1
  - name: SrcBegin of 25
    run: 0x6a9c89c1
  - name: SrcBegin of 26
    run: 0x6a9d09c1
  - name: SrcBegin of 27
    run: 0x6a9d89c1
  - name: SrcBegin of 28
    run: 0x6a9e09c1
  - name: SrcBegin of 29
    run: 0x6a9e89c1
  - name: SrcBegin of 30
    run: 0x6a9f09c1
  - name: SrcBegin of 31
    run: 0x6a9f89c1
  - name: SrcEnd of 0
    run: 0x6a0489c1
  - name: SrcEnd of 1
    run: 0x6a1489c1
  - name: SrcEnd of 24
    run: 0x6b8489c1
  - name: SrcEnd of 25
    run: 0x6b9489c1
  - name: SrcEnd of 26
    run: 0x6ba489c1
  - name: SrcEnd of 27
    run: 0x6bb489c1
  - name: SrcEnd of 28
    run: 0x6bc489c1
  - name: SrcEnd of 29
    run: 0x6bd489c1
  - name: SrcEnd of 30
    run: 0x6be489c1
  - name: SrcEnd of 31
    run: 0x6bf489c1
