id: PTO-AVS-SCALAR-HL-ORIW-DECODE-001
summary: "HL.ORIW: encoding"
instruction: HL.ORIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.oriw ra, 0x16d08b, ->x1
    given: {ra: 0xee5dfc3416a131dd, x1: -91}
    run: hl.oriw ra, 0x16d08b, ->x1
    expect: {x1: 0x16b7f1df}
  - name: the fields of hl.oriw s7, 0x192d1e, ->a7
    given: {a7: -91, s7: 0x4ea1cc5cfb8c79c3}
    run: hl.oriw s7, 0x192d1e, ->a7
    expect: {a7: 0xfffffffffb9d7ddf}
  - name: the fields of hl.oriw x2, -0x56ad50, ->s5
    given: {s5: -91, x2: 0x611658a5ebe7c0c8}
    run: hl.oriw x2, -0x56ad50, ->s5
    expect: {s5: 0xffffffffffefd2f8}
  - name: the fields of hl.oriw sp, -0x29d78c, ->x0
    given: {sp: 0x69330a59b8288455, x0: -91}
    run: hl.oriw sp, -0x29d78c, ->x0
    expect: {x0: 0xfffffffffffeac75}
  - name: the fields of hl.oriw x1, 0x64b521, ->a1
    given: {a1: -91, x1: 0x582070fbf8cd640e}
    run: hl.oriw x1, 0x64b521, ->a1
    expect: {a1: 0xfffffffff8edf52f}
  - name: the fields of hl.oriw a6, -0x1c7438, ->ra
    given: {a6: 0x159ecf2f1901664d, ra: -91}
    run: hl.oriw a6, -0x1c7438, ->ra
    expect: {ra: 0xffffffffffe3efcd}
  - name: the fields of hl.oriw s2, 0x84647, ->s3
    given: {s2: 0x6f8ec428d106ac41, s3: -91}
    run: hl.oriw s2, 0x84647, ->s3
    expect: {s3: 0xffffffffd10eee47}
  - name: the fields of hl.oriw ra, -0x540386, ->a1
    given: {a1: -91, ra: 0x91107bdeedb88d09}
    run: hl.oriw ra, -0x540386, ->a1
    expect: {a1: 0xffffffffffbbfd7b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xcfaa586bc8918574, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0xd59131b4b06e
  - name: bit 17 inverted
    run: 0xd59131b7b06e
  - name: bit 18 inverted
    run: 0xd59131b1b06e
  - name: bit 19 inverted
    run: 0xd59131bdb06e
  - name: bit 20 inverted
    run: 0xd59131a5b06e
  - name: bit 30 inverted
    run: 0xd59171b5b06e
