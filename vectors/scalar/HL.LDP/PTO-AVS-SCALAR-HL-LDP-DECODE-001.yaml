id: PTO-AVS-SCALAR-HL-LDP-DECODE-001
summary: "HL.LDP: encoding"
instruction: HL.LDP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ldp [t#2, ra<<10], ->s7, s1
    given: {ra: -1, s1: -91, s7: -91, t: [24, 0xc60], memory: {0x860: 33ef8affef499358 cd8551e51b1ccd56}}
    run: hl.ldp [t#2, ra<<10], ->s7, s1
    expect: {s1: 0x56cd1c1be55185cd, s7: 0x589349efff8aef33}
  - name: the fields of hl.ldp [x1, ra.uw<<28], ->s2, s6
    given: {ra: -8, s2: -91, s6: -91, x1: 0xf000000080000558, memory: {0x558: 47427222e55f3be7 b9f949e85b414d70}}
    run: hl.ldp [x1, ra.uw<<28], ->s2, s6
    expect: {s2: 0xe73b5fe522724247, s6: 0x704d415be849f9b9}
  - name: the fields of hl.ldp [s3, x2.uw<<19], ->s5, a1
    given: {a1: -91, s3: 0xfff80000004008a0, s5: -91, x2: -8, memory: {0x8a0: cfe2c1248a395a9a 9f34797bb83825e5}}
    run: hl.ldp [s3, x2.uw<<19], ->s5, a1
    expect: {a1: 0xe52538b87b79349f, s5: 0x9a5a398a24c1e2cf}
  - name: the fields of hl.ldp [a4, a7.sw], ->s0, s7
    given: {a4: 0x94d, a7: 11, s0: -91, s7: -91, memory: {0x958: 15297811b1918c2b eb1e8a319d9e07a9}}
    run: hl.ldp [a4, a7.sw], ->s0, s7
    expect: {s0: 0x2b8c91b111782915, s7: 0xa9079e9d318a1eeb}
  - name: the fields of hl.ldp [ra, s6.neg<<13], ->a2, x0
    given: {a2: -91, ra: 0xffffffffffff88a8, s6: -4, x0: -91, memory: {0x8a8: b38e4f7d99b4d923 f34922a2d87db573}}
    run: hl.ldp [ra, s6.neg<<13], ->a2, x0
    expect: {a2: 0x23d9b4997d4f8eb3, x0: 0x73b57dd8a22249f3}
  - name: the fields of hl.ldp [sp, a2.sw<<5], ->s6, s0
    given: {sp: 0x610, a2: 9, s0: -91, s6: -91, memory: {0x730: 6fa4ea22cfdf12ae fbc72b511c8d8d78}}
    run: hl.ldp [sp, a2.sw<<5], ->s6, s0
    expect: {s0: 0x788d8d1c512bc7fb, s6: 0xae12dfcf22eaa46f}
  - name: the fields of hl.ldp [s5, x1<<18], ->s3, s1
    given: {s1: -91, s3: -91, s5: 0x1c0990, x1: -7, memory: {0x990: 0743f1d827e9d09a 751d129bf38a4124}}
    run: hl.ldp [s5, x1<<18], ->s3, s1
    expect: {s1: 0x24418af39b121d75, s3: 0x9ad0e927d8f14307}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8fd, a1: 3, a2: -91, a3: -91, memory: {0x900: d7d974135dddaa1c 65cda39dd2336d95}}
  cases:
  - name: bit 4 inverted
    run: 0x00313209280e
  - name: bit 6 inverted
    run: 0x00313209285e
  - name: bit 7 inverted
    run: 0x00313209289e
  - name: bit 8 inverted
    run: 0x00313209291e
  - name: bit 9 inverted
    run: 0x003132092a1e
  - name: bit 10 inverted
    run: 0x003132092c1e
  - name: bit 16 inverted
    run: 0x00313208281e
  - name: bit 17 inverted
    run: 0x0031320b281e
  - name: bit 19 inverted
    run: 0x00313201281e
  - name: bit 22 inverted
    run: 0x00313249281e
