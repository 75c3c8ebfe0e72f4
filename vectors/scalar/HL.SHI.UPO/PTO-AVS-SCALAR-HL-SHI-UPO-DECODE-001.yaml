id: PTO-AVS-SCALAR-HL-SHI-UPO-DECODE-001
summary: The fixed bits and the fields of HL.SHI.UPO
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: -91, s3: 0x78c, u: [0x17e9ffa448a531c0], memory: {0x78c: 6365}}
    run: hl.shi.upo u#1, [s3, 0x4994], ->a0
    expect: {a0: 0x5120, memory: {0x78c: c031}}
  - name: pattern 2
    given: {a3: 0x6dc, a6: -91, s8: 0x580940c2bff468ae, memory: {0x6dc: 8f06}}
    run: hl.shi.upo s8, [a3, 0x9297], ->a6
    expect: {a6: 0x9973, memory: {0x6dc: ae68}}
  - name: pattern 3
    given: {a0: 0x7bb73731ab9d093d, s2: -91, u: [28, 29, 0x8d0], memory: {0x8d0: 61c6}}
    run: hl.shi.upo a0, [u#3, 0x2a60], ->s2
    expect: {s2: 0x3330, memory: {0x8d0: 3d09}}
  - name: pattern 4
    given: {s5: 0x4fa1d0dac01944d, s7: 0xa6c, x0: -91, memory: {0xa6c: dd17}}
    run: hl.shi.upo s5, [s7, -0xaeb5], ->x0
    expect: {x0: 0xffffffffffff5bb7, memory: {0xa6c: 4d94}}
  - name: pattern 5
    given: {a1: -91, ra: 0x9fcb61633a763296, s6: 0x52a, memory: {0x52a: 5795}}
    run: hl.shi.upo ra, [s6, -0x1bf3], ->a1
    expect: {a1: 0xffffffffffffe937, memory: {0x52a: 9632}}
  - name: pattern 6
    given: {sp: 0x6c4, a3: 0xd4c07c076d22e39, memory: {0x6c4: c16d}}
    run: hl.shi.upo a3, [sp, -0xf35e], ->t
    expect: {t: [0xffffffffffff1366], memory: {0x6c4: 392e}}
  - name: pattern 7
    given: {a6: 0x506, s2: 0xede3acf95273047b, s5: -91, memory: {0x506: 73bb}}
    run: hl.shi.upo s2, [a6, 0xb778], ->s5
    expect: {s5: 0xbc7e, memory: {0x506: 7b04}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x328d2bfd69092c8f, a1: 0x81c, a2: -91, memory: {0x81c: 0f54}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x18315058203e
  - name: bit 17
    run: 0x1831505b203e
  - name: bit 18
    run: 0x1831505d203e
  - name: bit 19
    run: 0x18315051203e
  - name: bit 21
    run: 0x18315079203e
  - name: bit 28
    run: 0x18314059203e
