id: PTO-AVS-SCALAR-C-SSRGET-DECODE-001
summary: The fixed bits and the fields of C.SSRGET
instruction: C.SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; c.ssrget GLOBAL_PTR, ->t
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x3: 0x4d2ff698e9c5d3df}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; c.ssrget THREAD_PTR, ->t
    expect: {t: [0x4d2ff698e9c5d3df]}
  - name: pattern 2
    given: {x3: 0x5b36e0d0238581ce}
    expect: {t: [0]}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: 0x4d15961bb1946b7d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0, 24, 25, 26]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {x3: 0x4d15961bb1946b7d}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 11
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x886c
  - name: bit 12
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x906c
  - name: bit 13
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0xa06c
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {x3: 0x4d15961bb1946b7d}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SSRID 2
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x80ac
  - name: SSRID 3
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x80ec
  - name: SSRID 4
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x812c
  - name: SSRID 5
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x816c
  - name: SSRID 6
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x81ac
  - name: SSRID 7
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x81ec
  - name: SSRID 8
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x822c
  - name: SSRID 9
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x826c
  - name: SSRID 10
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x82ac
  - name: SSRID 11
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x82ec
  - name: SSRID 12
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x832c
  - name: SSRID 13
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x836c
  - name: SSRID 14
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x83ac
  - name: SSRID 15
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x83ec
  - name: SSRID 17
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x846c
  - name: SSRID 18
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x84ac
  - name: SSRID 19
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x84ec
  - name: SSRID 20
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x852c
  - name: SSRID 21
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x856c
  - name: SSRID 22
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x85ac
  - name: SSRID 23
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x85ec
  - name: SSRID 24
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x862c
  - name: SSRID 25
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x866c
  - name: SSRID 26
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x86ac
  - name: SSRID 27
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x86ec
  - name: SSRID 28
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x872c
  - name: SSRID 29
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x876c
  - name: SSRID 30
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x87ac
  - name: SSRID 31
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; 0x87ec
