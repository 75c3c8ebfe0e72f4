id: PTO-AVS-SCALAR-SD-DECODE-001
summary: "SD: encoding"
instruction: SD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd s1, [t#3, u#3.uw<<3]
    given: {s1: 0x27c3bd91df582d63, t: [24, 25, 0xfffffff800000718], u: [28, 29, -3], memory: {0x700: 27d1d6132358b87e}}
    run: sd s1, [t#3, u#3.uw<<3]
    expect: {memory: {0x700: 632d58df91bdc327}}
  - name: the fields of sd x2, [s3, a1<<3]
    given: {a1: -3, s3: 0x750, x2: 0x62d9bb80a3923d, memory: {0x738: a9ffee1c2b62bcc0}}
    run: sd x2, [s3, a1<<3]
    expect: {memory: {0x738: 3d92a380bbd96200}}
  - name: the fields of sd t#4, [s7, a6.sw<<3]
    given: {a6: 7, s7: 0x828, t: [24, 25, 26, 0x82baaf0c3ad61c7e], memory: {0x860: 8b4a3f8dc2d8e670}}
    run: sd t#4, [s7, a6.sw<<3]
    expect: {memory: {0x860: 7e1cd63a0cafba82}}
  - name: the fields of sd a0, [u#2, s5.neg<<3]
    given: {a0: 0x88acb2e71cce5656, s5: -14, u: [28, 0x8e8], memory: {0x958: 37c7f1a4ed626539}}
    run: sd a0, [u#2, s5.neg<<3]
    expect: {memory: {0x958: 5656ce1ce7b2ac88}}
  - name: the fields of sd s6, [a3, u#4.sw<<3]
    given: {a3: 0x6c0, s6: 0x73e086fca4f424c1, u: [28, 29, 30, 7], memory: {0x6f8: ab529493acfca0d0}}
    run: sd s6, [a3, u#4.sw<<3]
    expect: {memory: {0x6f8: c124f4a4fc86e073}}
  - name: the fields of sd s2, [sp, a3.uw<<3]
    given: {sp: 0xfffffff800000750, a3: -4, s2: 0x3960d3370cbf8512, memory: {0x730: 6be11f0667fafc92}}
    run: sd s2, [sp, a3.uw<<3]
    expect: {memory: {0x730: 1285bf0c37d36039}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf4f6bbc7989550df, a1: 0x738, a2: -15, memory: {0x6c0: f123f41467798d89}}
  cases:
  - name: bit 1 inverted
    run: 0x1041b04b
  - name: bit 2 inverted
    run: 0x1041b04d
  - name: bit 7 inverted
    run: 0x1041b0c9
  - name: bit 8 inverted
    run: 0x1041b149
  - name: bit 9 inverted
    run: 0x1041b249
  - name: bit 10 inverted
    run: 0x1041b449
  - name: bit 11 inverted
    run: 0x1041b849
