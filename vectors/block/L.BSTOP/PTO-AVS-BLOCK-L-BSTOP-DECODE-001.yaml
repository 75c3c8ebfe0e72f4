id: PTO-AVS-BLOCK-L-BSTOP-DECODE-001
summary: The fixed bits and the fields of L.BSTOP
instruction: L.BSTOP
origin: avs fill, with the model's results
run: BSTART DIRECT, 0x480; L.BSTOP
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    expect: {tpc: 0xa00}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {tpc: 0xa00}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: BSTART DIRECT, 0x480; 0x000000010000001f
  - name: bit 5
    run: BSTART DIRECT, 0x480; 0x000000010000002f
  - name: bit 6
    run: BSTART DIRECT, 0x480; 0x000000010000004f
  - name: bit 7
    run: BSTART DIRECT, 0x480; 0x000000010000008f
  - name: bit 8
    run: BSTART DIRECT, 0x480; 0x000000010000010f
  - name: bit 9
    run: BSTART DIRECT, 0x480; 0x000000010000020f
  - name: bit 10
    run: BSTART DIRECT, 0x480; 0x000000010000040f
  - name: bit 11
    run: BSTART DIRECT, 0x480; 0x000000010000080f
  - name: bit 12
    run: BSTART DIRECT, 0x480; 0x000000010000100f
  - name: bit 13
    run: BSTART DIRECT, 0x480; 0x000000010000200f
  - name: bit 14
    run: BSTART DIRECT, 0x480; 0x000000010000400f
  - name: bit 15
    run: BSTART DIRECT, 0x480; 0x000000010000800f
  - name: bit 16
    run: BSTART DIRECT, 0x480; 0x000000010001000f
  - name: bit 17
    run: BSTART DIRECT, 0x480; 0x000000010002000f
  - name: bit 18
    run: BSTART DIRECT, 0x480; 0x000000010004000f
  - name: bit 19
    run: BSTART DIRECT, 0x480; 0x000000010008000f
  - name: bit 20
    run: BSTART DIRECT, 0x480; 0x000000010010000f
  - name: bit 21
    run: BSTART DIRECT, 0x480; 0x000000010020000f
  - name: bit 22
    run: BSTART DIRECT, 0x480; 0x000000010040000f
  - name: bit 23
    run: BSTART DIRECT, 0x480; 0x000000010080000f
  - name: bit 24
    run: BSTART DIRECT, 0x480; 0x000000010100000f
  - name: bit 25
    run: BSTART DIRECT, 0x480; 0x000000010200000f
  - name: bit 26
    run: BSTART DIRECT, 0x480; 0x000000010400000f
  - name: bit 27
    run: BSTART DIRECT, 0x480; 0x000000010800000f
  - name: bit 28
    run: BSTART DIRECT, 0x480; 0x000000011000000f
  - name: bit 29
    run: BSTART DIRECT, 0x480; 0x000000012000000f
  - name: bit 30
    run: BSTART DIRECT, 0x480; 0x000000014000000f
  - name: bit 31
    run: BSTART DIRECT, 0x480; 0x000000018000000f
  - name: bit 32
    run: BSTART DIRECT, 0x480; 0x000000000000000f
  - name: bit 33
    run: BSTART DIRECT, 0x480; 0x000000030000000f
  - name: bit 34
    run: BSTART DIRECT, 0x480; 0x000000050000000f
  - name: bit 35
    run: BSTART DIRECT, 0x480; 0x000000090000000f
  - name: bit 36
    run: BSTART DIRECT, 0x480; 0x000000110000000f
  - name: bit 37
    run: BSTART DIRECT, 0x480; 0x000000210000000f
  - name: bit 38
    run: BSTART DIRECT, 0x480; 0x000000410000000f
  - name: bit 39
    run: BSTART DIRECT, 0x480; 0x000000810000000f
  - name: bit 40
    run: BSTART DIRECT, 0x480; 0x000001010000000f
  - name: bit 41
    run: BSTART DIRECT, 0x480; 0x000002010000000f
  - name: bit 42
    run: BSTART DIRECT, 0x480; 0x000004010000000f
  - name: bit 43
    run: BSTART DIRECT, 0x480; 0x000008010000000f
  - name: bit 44
    run: BSTART DIRECT, 0x480; 0x000010010000000f
  - name: bit 45
    run: BSTART DIRECT, 0x480; 0x000020010000000f
  - name: bit 46
    run: BSTART DIRECT, 0x480; 0x000040010000000f
  - name: bit 47
    run: BSTART DIRECT, 0x480; 0x000080010000000f
  - name: bit 48
    run: BSTART DIRECT, 0x480; 0x000100010000000f
  - name: bit 49
    run: BSTART DIRECT, 0x480; 0x000200010000000f
  - name: bit 50
    run: BSTART DIRECT, 0x480; 0x000400010000000f
  - name: bit 51
    run: BSTART DIRECT, 0x480; 0x000800010000000f
  - name: bit 52
    run: BSTART DIRECT, 0x480; 0x001000010000000f
  - name: bit 53
    run: BSTART DIRECT, 0x480; 0x002000010000000f
  - name: bit 54
    run: BSTART DIRECT, 0x480; 0x004000010000000f
  - name: bit 55
    run: BSTART DIRECT, 0x480; 0x008000010000000f
  - name: bit 56
    run: BSTART DIRECT, 0x480; 0x010000010000000f
  - name: bit 57
    run: BSTART DIRECT, 0x480; 0x020000010000000f
  - name: bit 58
    run: BSTART DIRECT, 0x480; 0x040000010000000f
  - name: bit 59
    run: BSTART DIRECT, 0x480; 0x080000010000000f
  - name: bit 60
    run: BSTART DIRECT, 0x480; 0x100000010000000f
  - name: bit 61
    run: BSTART DIRECT, 0x480; 0x200000010000000f
  - name: bit 62
    run: BSTART DIRECT, 0x480; 0x400000010000000f
  - name: bit 63
    run: BSTART DIRECT, 0x480; 0x800000010000000f
