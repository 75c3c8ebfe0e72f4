id: PTO-AVS-SCALAR-SWAPB-DECODE-001
summary: The fixed bits and the fields of SWAPB
instruction: SWAPB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: -91, x2: 0x443, t: [24, 0xa644b3467019c4f1], memory: {0x443: 17}}
    run: swapb.aqrl [x2], t#2, ->ra
    expect: {ra: 23, memory: {0x443: f1}}
  - name: pattern 2
    given: {ra: 0x863, s5: -91, x1: 0x28e14600cf4f834d, memory: {0x863: 0c}}
    run: swapb.rlf [ra], x1, ->s5
    expect: {s5: 12, memory: {0x863: 4d}}
  - name: pattern 3
    given: {s7: 0xec4fb3442055c71, x1: -91, u: [0x902], memory: {0x902: a1}}
    run: swapb.aqf [u#1], s7, ->x1
    expect: {x1: 0xa1, memory: {0x902: 71}}
  - name: pattern 4
    given: {s1: 0xbf731e07e81ee76c, s6: 0x566, x3: -91, memory: {0x566: 28}}
    run: swapb.rl [s6], s1, ->x3
    expect: {x3: 40, memory: {0x566: 6c}}
  - name: pattern 5
    given: {a7: -91, ra: 0x4519ca56af363bc2, s4: 0x609, memory: {0x609: ba}}
    run: swapb [s4], ra, ->a7
    expect: {a7: 0xba, memory: {0x609: c2}}
  - name: pattern 6
    given: {sp: 0x89d, a5: 0xe4671b06397fe3d2, s3: -91, memory: {0x89d: 3b}}
    run: swapb.aqf [sp], a5, ->s3
    expect: {s3: 59, memory: {0x89d: d2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x743, a1: 0x58958e8b3358e783, a2: -91, memory: {0x743: a3}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x04316203
  - name: bit 4
    run: 0x0431621b
  - name: bit 5
    run: 0x0431622b
  - name: bit 12
    run: 0x0431720b
  - name: bit 30
    run: 0x4431620b
  - name: bit 31
    run: 0x8431620b
