id: PTO-AVS-SCALAR-HL-SH-UPR-DECODE-001
summary: "HL.SH.UPR: encoding"
instruction: HL.SH.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sh.upr s4, [x0, a0], ->s8
    given: {a0: 15, s4: 0x17c552063288bb8c, s8: -91, x0: 0x7fd, memory: {0x80c: 673a}}
    run: hl.sh.upr s4, [x0, a0], ->s8
    expect: {s8: 0x80c, memory: {0x80c: 8cbb}}
  - name: the fields of hl.sh.upr s5, [s4, ra], ->s2
    given: {ra: -10, s2: -91, s4: 0x494, s5: 0x3c9516c7481c450, memory: {0x48a: f753}}
    run: hl.sh.upr s5, [s4, ra], ->s2
    expect: {s2: 0x48a, memory: {0x48a: 50c4}}
  - name: the fields of hl.sh.upr a4, [a6, s2.uw], ->s5
    given: {a4: 0x3025e508a12ddac8, a6: 0xffffffff000007f1, s2: -5, s5: -91, memory: {0x7ec: 99be}}
    run: hl.sh.upr a4, [a6, s2.uw], ->s5
    expect: {s5: 0x7ec, memory: {0x7ec: c8da}}
  - name: the fields of hl.sh.upr t#3, [s6, s5.uw], ->zero
    given: {s5: 15, s6: 0x553, t: [24, 25, 0x832128464272edb], memory: {0x562: 2f86}}
    run: hl.sh.upr t#3, [s6, s5.uw], ->zero
    expect: {memory: {0x562: db2e}}
  - name: the fields of hl.sh.upr s1, [a6, x1.sw], ->s4
    given: {a6: 0xa4d, s1: 0xf9b15da7be5fec5, s4: -91, x1: 5, memory: {0xa52: 35ca}}
    run: hl.sh.upr s1, [a6, x1.sw], ->s4
    expect: {s4: 0xa52, memory: {0xa52: c5fe}}
  - name: the fields of hl.sh.upr s6, [s7, s0.sw], ->a6
    given: {a6: -91, s0: 13, s6: 0x55db1042e691ac19, s7: 0xac1, memory: {0xace: 3b86}}
    run: hl.sh.upr s6, [s7, s0.sw], ->a6
    expect: {a6: 0xace, memory: {0xace: 19ac}}
  - name: the fields of hl.sh.upr sp, [a5, x0.neg], ->x2
    given: {sp: 0x50302ff460f73492, a5: 0x4e6, x0: -10, x2: -91, memory: {0x4f0: 5729}}
    run: hl.sh.upr sp, [a5, x0.neg], ->x2
    expect: {x2: 0x4f0, memory: {0x4f0: 9234}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc996f796f9babb60, a1: 0x916, a2: -12, a3: -91, memory: {0x90a: 2bfe}}
  cases:
  - name: bit 5 inverted
    run: 0x1041d049280e
  - name: bit 6 inverted
    run: 0x1041d049286e
  - name: bit 7 inverted
    run: 0x1041d04928ae
  - name: bit 8 inverted
    run: 0x1041d049292e
  - name: bit 9 inverted
    run: 0x1041d0492a2e
  - name: bit 10 inverted
    run: 0x1041d0492c2e
  - name: bit 16 inverted
    run: 0x1041d048282e
  - name: bit 17 inverted
    run: 0x1041d04b282e
  - name: bit 18 inverted
    run: 0x1041d04d282e
  - name: bit 19 inverted
    run: 0x1041d041282e
  - name: bit 21 inverted
    run: 0x1041d069282e
  - name: bit 23 inverted
    run: 0x1041d0c9282e
  - name: bit 24 inverted
    run: 0x1041d149282e
  - name: bit 25 inverted
    run: 0x1041d249282e
  - name: bit 26 inverted
    run: 0x1041d449282e
  - name: bit 27 inverted
    run: 0x1041d849282e
  - name: bit 28 inverted
    run: 0x1041c049282e
