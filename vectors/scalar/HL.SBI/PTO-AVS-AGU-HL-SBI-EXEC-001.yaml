id: PTO-AVS-AGU-HL-SBI-EXEC-001
summary: "HL.SBI: elements, lanes"
instruction: HL.SBI
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x1a7e45fe235d7b80, a1: 0x51f, memory: {0x51c: e1957f122c}}
    run: hl.sbi a0, [a1, -1]
    expect: {memory: {0x51e: 80}}
  - name: the largest
    given: {a0: 0x9cc67005d89bdf7f, a1: 0x6eb, memory: {0x6da: b4b480316a}}
    run: hl.sbi a0, [a1, -15]
    expect: {memory: {0x6dc: 7f}}
  - name: mixed bytes
    given: {a0: 0x3d8bc831090495d5, a1: 0x6d8, memory: {0x6ca: d2b52a786f}}
    run: hl.sbi a0, [a1, -12]
    expect: {memory: {0x6cc: d5}}
  - name: their complement
    given: {a0: 0xbe4f1bb2354b472a, a1: 0x832, memory: {0x839: 954bd5db43}}
    run: hl.sbi a0, [a1, 9]
    expect: {memory: {0x83b: 2a}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10
    given: {sp: 0x43e457e4063e7e53, a0: 0x604, a1: 0x3b138db69c6ea5b0, a2: 0x619, a3: 0xffb6e84d28775459, a4: 0x623, a5: 0xcd297e11d2078beb, a6: 0x625, a7: 0xe95a1d974939d69e, ra: 0x64b, s0: 0xeb7b1805bfbd0731, s1: 0x658, s2: 0xa834c4cc033912f0, s3: 0x661, s4: 0x1f6601011a9fbf5, s5: 0x675, s6: 0x56d9a66eb512d06e, s7: 0x67c, s8: 0x1bbe0517b87f0557, x0: 0x697, x1: 0xdef5fc45f3a3acf9, x2: 0x6ab, memory: {0x600: b9, 0x611: af, 0x622: bd, 0x633: c1, 0x644: cb, 0x655: 61, 0x666: 55, 0x677: 9b, 0x688: a7, 0x699: cd, 0x6aa: 9f}}
    run: |
      hl.sbi sp, [a0, -4]
      hl.sbi a1, [a2, -8]
      hl.sbi a3, [a4, -1]
      hl.sbi a5, [a6, 14]
      hl.sbi a7, [ra, -7]
      hl.sbi s0, [s1, -3]
      hl.sbi s2, [s3, 5]
      hl.sbi s4, [s5, 2]
      hl.sbi s6, [s7, 12]
      hl.sbi s8, [x0, 2]
      hl.sbi x1, [x2, -1]
    expect: {memory: {0x600: 53, 0x611: b0, 0x622: 59, 0x633: eb, 0x644: 9e, 0x655: 31, 0x666: f0, 0x677: f5, 0x688: 6e, 0x699: 57, 0x6aa: f9}}
  - name: at byte 11 to 15
    given: {sp: 0xe51c7fc5440d210, a0: 0x6c6, a1: 0x4cabefa51970d1a4, a2: 0x6ce, a3: 0x64f82eb5a117b09a, a4: 0x6d5, a5: 0xca25c07917eae810, a6: 0x6f2, a7: 0xaec3d348d02a45d6, ra: 0x6f7, memory: {0x6bb: 31, 0x6cc: fd, 0x6dd: 1f, 0x6ee: cb, 0x6ff: 37}}
    run: hl.sbi sp, [a0, -11]; hl.sbi a1, [a2, -2]; hl.sbi a3, [a4, 8]; hl.sbi a5, [a6, -4]; hl.sbi a7, [ra, 8]
    expect: {memory: {0x6bb: 10, 0x6cc: a4, 0x6dd: 9a, 0x6ee: 10, 0x6ff: d6}}
