id: PTO-AVS-SCALAR-ADDIW-DECODE-001
summary: "ADDIW: encoding"
instruction: ADDIW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of addiw s0, 157, ->x0
    given: {s0: 0xcf628489d0de51bc, x0: -91}
    run: addiw s0, 157, ->x0
    expect: {x0: 0xffffffffd0de5259}
  - name: the fields of addiw a4, 0xe85, ->s6
    given: {a4: 0xc837d322825ed55f, s6: -91}
    run: addiw a4, 0xe85, ->s6
    expect: {s6: 0xffffffff825ee3e4}
  - name: the fields of addiw s3, 0x560, ->a6
    given: {a6: -91, s3: 0xef45bd19d6334dc2}
    run: addiw s3, 0x560, ->a6
    expect: {a6: 0xffffffffd6335322}
  - name: the fields of addiw u#2, 0x344, ->a1
    given: {a1: -91, u: [28, 0x29990a5baaa9e59d]}
    run: addiw u#2, 0x344, ->a1
    expect: {a1: 0xffffffffaaa9e8e1}
  - name: the fields of addiw s5, 0xa72, ->x2
    given: {s5: 0xff768d7107ffed4f, x2: -91}
    run: addiw s5, 0xa72, ->x2
    expect: {x2: 0x7fff7c1}
  - name: the fields of addiw s5, 0xd1b, ->a6
    given: {a6: -91, s5: 0xef5ae04d598c8325}
    run: addiw s5, 0xd1b, ->a6
    expect: {a6: 0x598c9040}
  - name: the fields of addiw sp, 170, ->s4
    given: {sp: 0x4d6b0fe3f99fd0f6, s4: -91}
    run: addiw sp, 170, ->s4
    expect: {s4: 0xfffffffff99fd1a0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf06dac85c8ac0548, a1: -91}
  cases:
  - name: bit 2 inverted
    run: 0x2b4101b1
  - name: bit 3 inverted
    run: 0x2b4101bd
