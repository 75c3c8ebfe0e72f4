id: PTO-AVS-SCALAR-HL-SBI-DECODE-001
summary: The fixed bits and the fields of HL.SBI
instruction: HL.SBI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: 0x703a68e3f8b7bd8f, t: [24, 0xc00cd], memory: {0x932: 4d}}
    run: hl.sbi s0, [t#2, -0xbf79b]
    expect: {memory: {0x932: 8f}}
  - name: pattern 2
    given: {s5: 0x268ed7b7d3c13f0f, u: [0xffffffffffedf626], memory: {0xac4: 2f}}
    run: hl.sbi s5, [u#1, 0x12149e]
    expect: {memory: {0xac4: 0f}}
  - name: pattern 3
    given: {a3: 0xffffffffffe4e1ab, x1: 0x1a4542e065b24686, memory: {0x4cc: d9}}
    run: hl.sbi x1, [a3, 0x1b2321]
    expect: {memory: {0x4cc: 86}}
  - name: pattern 4
    given: {sp: 0x2552a4058afffa07, a0: 0xfffffffffffa3ad5, memory: {0xaa9: 57}}
    run: hl.sbi sp, [a0, 0x5cfd4]
    expect: {memory: {0xaa9: 07}}
  - name: pattern 5
    given: {s3: 0xd8b96d95bdc1c8c1, x2: 0xfffffffffff67781, memory: {0x844: ad}}
    run: hl.sbi s3, [x2, 0x990c3]
    expect: {memory: {0x844: c1}}
  - name: pattern 6
    given: {a0: 0x158d5a, a6: 0xfbbcddd3781fd307, memory: {0x692: 4d}}
    run: hl.sbi a6, [a0, -0x1586c8]
    expect: {memory: {0x692: 07}}
  - name: pattern 7
    given: {a7: 0x1b1e7e, x2: 0x83f999d8d9b3c42a, memory: {0x488: df}}
    run: hl.sbi x2, [a7, -0x1b19f6]
    expect: {memory: {0x488: 2a}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4ecee47973508f18, a1: 0x883, memory: {0x88a: d5}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x0e310058000e
  - name: bit 17
    run: 0x0e31005b000e
  - name: bit 18
    run: 0x0e31005d000e
  - name: bit 19
    run: 0x0e310051000e
  - name: bit 20
    run: 0x0e310049000e
  - name: bit 21
    run: 0x0e310079000e
  - name: bit 30
    run: 0x0e314059000e
