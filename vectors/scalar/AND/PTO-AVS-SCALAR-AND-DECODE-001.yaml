id: PTO-AVS-SCALAR-AND-DECODE-001
summary: The fixed bits and the fields of AND
instruction: AND
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0xe50baa940bf099ed, s7: -91, x1: 0xff02bdda9e9229fc}
    run: and a5, x1.sw<<6, ->s7
    expect: {s7: 0xe50baa8400801900}
  - name: pattern 2
    given: {a2: 0xd6886b3ef1deb709, s1: -91, s5: 0xf3f7cfc2090bf231}
    run: and s5, a2.uw<<14, ->s1
    expect: {s1: 0xc4209024000}
  - name: pattern 3
    given: {a5: 0x6db87bfca1195c70, s1: -91, s3: 0xe121f8e2bab62231}
    run: and s3, a5.sw<<9, ->s1
    expect: {s1: 0xe121f84232b02000}
  - name: pattern 4
    given: {a3: -91, t: [0xd93f9400c18868a4, 0xf6494326e4868524]}
    run: and t#2, t#1, ->a3
    expect: {a3: 0xd0090000c0800024}
  - name: pattern 5
    given: {a0: 0xb570be353a7eac61, s6: -91, s7: 0xed71b8b36c7d8238}
    run: and a0, s7.not<<24, ->s6
    expect: {s6: 0x410823502000000}
  - name: pattern 6
    given: {s0: 0x35b5333f7033da36, s6: 0x4d8960ff462df53e}
    run: and s6, s0.not<<21, ->discard26
    expect: {}
  - name: pattern 7
    given: {a1: -91, a6: 0x486d814c8403db0, s1: 0xaed8600b2e0b1e21}
    run: and s1, a6.uw<<19, ->a1
    expect: {a1: 0x40012c000000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8bfed51c3d0d7bd0, a1: 0x295cf0a14acad5e9, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x42312201
  - name: bit 3
    run: 0x4231220d
  - name: bit 6
    run: 0x42312245
  - name: bit 14
    run: 0x42316205
