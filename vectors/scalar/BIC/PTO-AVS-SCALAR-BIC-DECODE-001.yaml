id: PTO-AVS-SCALAR-BIC-DECODE-001
summary: The fixed bits and the fields of BIC
instruction: BIC
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: 0xc7f2644263c30374, s7: -91}
    run: bic s0, 40, 45, ->s7
    expect: {s7: 0x4263c00000}
  - name: pattern 2
    given: {a3: 0x85041ae6f3f70bdd, s3: -91}
    run: bic a3, 20, 21, ->s3
    expect: {s3: 0x85041a0000070bdd}
  - name: pattern 3
    given: {a7: -91, x1: 0xbf2bf25df64c1f9e}
    run: bic x1, 25, 34, ->a7
    expect: {a7: 0xb8000000004c1f9e}
  - name: pattern 4
    given: {a4: 0x419dafbb39748fc8, x0: -91}
    run: bic a4, 5, 4, ->x0
    expect: {x0: 0x419dafbb39748e08}
  - name: pattern 5
    given: {s7: -91, t: [0x468496dbaeb94ff6]}
    run: bic t#1, 7, 27, ->s7
    expect: {s7: 0x468496d800000076}
  - name: pattern 6
    given: {a7: -91, s5: 0xbe7822a78a8aadbe}
    run: bic s5, 42, 25, ->a7
    expect: {a7: 0x2a78a8aadb8}
  - name: pattern 7
    given: {a3: -91, ra: 0x4738435ca55e3669}
    run: bic ra, 50, 40, ->a3
    expect: {a3: 0x435ca4000000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xd0010b1a91eed90a, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xee8121e5
  - name: bit 2
    run: 0xee8121e3
  - name: bit 4
    run: 0xee8121f7
  - name: bit 5
    run: 0xee8121c7
  - name: bit 6
    run: 0xee8121a7
