id: PTO-AVS-SCALAR-HL-LWI-U-DECODE-001
summary: "HL.LWI.U: encoding"
instruction: HL.LWI.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwi.u [s5, 0x14ce51], ->s3
    given: {s3: -91, s5: 0xffffffffffeb36b7, memory: {0x508: c9d54a11}}
    run: hl.lwi.u [s5, 0x14ce51], ->s3
    expect: {s3: 0x114ad5c9}
  - name: the fields of hl.lwi.u [a0, -0x58c38], ->a7
    given: {a0: 0x59254, a7: -91, memory: {0x61c: 1d972434}}
    run: hl.lwi.u [a0, -0x58c38], ->a7
    expect: {a7: 0x3424971d}
  - name: the fields of hl.lwi.u [u#2, 0x25520], ->a3
    given: {a3: -91, u: [28, 0xfffffffffffdb164], memory: {0x684: d5f0a376}}
    run: hl.lwi.u [u#2, 0x25520], ->a3
    expect: {a3: 0x76a3f0d5}
  - name: the fields of hl.lwi.u [s2, -0xeff61], ->a1
    given: {a1: -91, s2: 0xf06b9, memory: {0x758: dbe3de05}}
    run: hl.lwi.u [s2, -0xeff61], ->a1
    expect: {a1: 0x5dee3db}
  - name: the fields of hl.lwi.u [x0, -0x12d4fb], ->s5
    given: {s5: -91, x0: 0x12dc33, memory: {0x738: 69ad90bc}}
    run: hl.lwi.u [x0, -0x12d4fb], ->s5
    expect: {s5: 0xffffffffbc90ad69}
  - name: the fields of hl.lwi.u [a1, 0x6a0a6], ->u
    given: {a1: 0xfffffffffff9662e, memory: {0x6d4: cbcea6a0}}
    run: hl.lwi.u [a1, 0x6a0a6], ->u
    expect: {u: [0xffffffffa0a6cecb]}
  - name: the fields of hl.lwi.u [ra, 0x99c7a], ->s5
    given: {ra: 0xfffffffffff669be, s5: -91, memory: {0x638: 358f92b1}}
    run: hl.lwi.u [ra, 0x99c7a], ->s5
    expect: {s5: 0xffffffffb1928f35}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4f4, a1: -91, memory: {0x4f0: 4f203c38}}
  cases:
  - name: bit 16 inverted
    run: 0xffc121a8ffce
  - name: bit 17 inverted
    run: 0xffc121abffce
  - name: bit 18 inverted
    run: 0xffc121adffce
  - name: bit 19 inverted
    run: 0xffc121a1ffce
  - name: bit 21 inverted
    run: 0xffc12189ffce
  - name: bit 29 inverted
    run: 0xffc101a9ffce
