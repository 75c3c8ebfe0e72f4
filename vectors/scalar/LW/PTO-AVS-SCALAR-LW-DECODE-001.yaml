id: PTO-AVS-SCALAR-LW-DECODE-001
summary: The fixed bits and the fields of LW
instruction: LW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: -91, s2: 0x247c, s7: -1, memory: {0x47c: e59b9364}}
    run: lw [s2, s7<<13], ->a3
    expect: {a3: 0x64939be5}
  - name: pattern 2
    given: {a3: 0x806e0, x3: -8, memory: {0x6e0: 65af500f}}
    run: lw [a3, x3<<16], ->u
    expect: {u: [0xf50af65]}
  - name: pattern 3
    given: {s1: -91, s2: 10, s5: 0xfffffffffffff414, memory: {0x814: 8116db57}}
    run: lw [s5, s2.sw<<9], ->s1
    expect: {s1: 0x57db1681}
  - name: pattern 4
    given: {ra: 0xfffffffffc4009d8, s5: -91, t: [15], memory: {0x9d8: 61688bdb}}
    run: lw [ra, t#1.uw<<22], ->s5
    expect: {s5: 0xffffffffdb8b6861}
  - name: pattern 5
    given: {sp: 3, a2: 0x81c, memory: {0x804: df64b953}}
    run: lw [a2, sp.neg<<3], ->zero
    expect: {}
  - name: pattern 6
    given: {ra: 12, t: [24, 25, 0xffffffffffffd988], memory: {0x988: 594f0656}}
    run: lw [t#3, ra<<10], ->discard27
    expect: {}
  - name: pattern 7
    given: {a1: -91, a2: -3, s8: 0xffffffffffd00874, memory: {0x874: 5b07eee5}}
    run: lw [s8, a2.neg<<20], ->a1
    expect: {a1: 0xffffffffe5ee075b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa1a, a1: 10, a2: -91, memory: {0xa24: 1d05c06f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x0031220d
  - name: bit 3
    run: 0x00312201
  - name: bit 6
    run: 0x00312249
