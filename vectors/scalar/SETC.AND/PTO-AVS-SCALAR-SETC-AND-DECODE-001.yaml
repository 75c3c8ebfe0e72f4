id: PTO-AVS-SCALAR-SETC-AND-DECODE-001
summary: The fixed bits and the fields of SETC.AND
instruction: SETC.AND
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: 0x3d5eecd8, s8: 0x24ecb3af3d5eecd8}
    run: BSTART COND, 64; setc.and s3, s8.sw; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 2
    given: {a6: 0xe60baef3a728b759, s7: 0xe60baef3a728b759}
    run: BSTART COND, 64; setc.and s7, a6; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    given: {a5: 0x936e09cbb3e3036c, s3: 0x936e09cbb3e3036c}
    run: BSTART COND, 64; setc.and a5, s3.not; BSTOP
    expect: {}
  - name: pattern 4
    given: {sp: 1, t: [24, 0x80e083139b3fcb2c]}
    run: BSTART COND, 64; setc.and sp, t#2.not; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 5
    given: {a3: 0x1d5431f5a80c8db3, u: [1]}
    run: BSTART COND, 64; setc.and u#1, a3.uw; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0]}
  - name: pattern 6
    given: {x2: 0x5ddfa9a1f23c32ac, t: [24, 4]}
    run: BSTART COND, 64; setc.and t#2, x2; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa1fd8c5, a1: 0x158ce380f5e0273a}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART COND, 64; 0x02312061
  - name: bit 3
    run: BSTART COND, 64; 0x0231206d
  - name: bit 7
    run: BSTART COND, 64; 0x023120e5
  - name: bit 8
    run: BSTART COND, 64; 0x02312165
  - name: bit 9
    run: BSTART COND, 64; 0x02312265
  - name: bit 10
    run: BSTART COND, 64; 0x02312465
  - name: bit 11
    run: BSTART COND, 64; 0x02312865
  - name: bit 27
    run: BSTART COND, 64; 0x0a312065
  - name: bit 28
    run: BSTART COND, 64; 0x12312065
  - name: bit 29
    run: BSTART COND, 64; 0x22312065
  - name: bit 30
    run: BSTART COND, 64; 0x42312065
  - name: bit 31
    run: BSTART COND, 64; 0x82312065
