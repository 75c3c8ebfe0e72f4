id: PTO-AVS-SCALAR-SETC-LT-DECODE-001
summary: "SETC.LT: encoding"
instruction: SETC.LT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of setc.lt ra, s1.sw
    given: {ra: 0x2cd95805, s1: 0x2e00980c2cd95805}
    run: BSTART COND, 64; setc.lt ra, s1.sw; BSTOP
  - name: the fields of setc.lt x1, a3.uw
    given: {a3: 0xa530e9bfb7b0d98, x1: 0xfb7b0d98}
    run: BSTART COND, 64; setc.lt x1, a3.uw; BSTOP
  - name: the fields of setc.lt t#2, s3.uw
    given: {tpc: 0xf8, s3: 0x473068df1ec9af94, x3: 0x1ec9af93}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; setc.lt t#2, s3.uw; BSTOP
    expect: {t: [24, 0x1ec9af94]}
  - name: the fields of setc.lt a5, s8.sw
    given: {a5: 0x51bd04c4, s8: 0x6eebd9ac51bd04c4}
    run: BSTART COND, 64; setc.lt a5, s8.sw; BSTOP
  - name: the fields of setc.lt t#3, s8
    given: {tpc: 0xf4, s8: 0x2fd2a82d1ff62ebd, x3: 0x2fd2a82d1ff62ebc}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.lt t#3, s8; BSTOP
    expect: {t: [24, 25, 0x2fd2a82d1ff62ebd]}
  - name: the fields of setc.lt a2, t#1.alias3
    given: {tpc: 0xfc, a2: 0x543cd0e18ca6e1e8, x3: 0x543cd0e18ca6e1e8}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.lt a2, t#1.alias3; BSTOP
    expect: {tpc: 0x17c, t: [0x543cd0e18ca6e1e9]}
  - name: the fields of setc.lt u#3, s0.alias3
    given: {tpc: 0xf4, s0: 0x13da1c89a984fc95, x3: 0x13da1c89a984fc93}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.lt u#3, s0.alias3; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0x13da1c89a984fc94]}
  - name: the fields of setc.lt u#1, a3.sw
    given: {tpc: 0xfc, a3: 0x464413bf8a557250, x3: 0xffffffff8a55724f}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.lt u#1, a3.sw; BSTOP
    expect: {u: [0xffffffff8a557250]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2dd0f9f9, a1: 0xbe0f79d72dd0f9fa}
  cases:
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x02314061
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x0231406d
  - name: bit 7 inverted
    run: BSTART COND, 64; 0x023140e5
  - name: bit 8 inverted
    run: BSTART COND, 64; 0x02314165
  - name: bit 9 inverted
    run: BSTART COND, 64; 0x02314265
  - name: bit 10 inverted
    run: BSTART COND, 64; 0x02314465
  - name: bit 11 inverted
    run: BSTART COND, 64; 0x02314865
  - name: bit 27 inverted
    run: BSTART COND, 64; 0x0a314065
  - name: bit 28 inverted
    run: BSTART COND, 64; 0x12314065
  - name: bit 29 inverted
    run: BSTART COND, 64; 0x22314065
  - name: bit 30 inverted
    run: BSTART COND, 64; 0x42314065
  - name: bit 31 inverted
    run: BSTART COND, 64; 0x82314065
