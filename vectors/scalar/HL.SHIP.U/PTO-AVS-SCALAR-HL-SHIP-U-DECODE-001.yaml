id: PTO-AVS-SCALAR-HL-SHIP-U-DECODE-001
summary: The fixed bits and the fields of HL.SHIP.U
instruction: HL.SHIP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0xffffffffffff6c3c, x3: 0xe903396becab1346, t: [0xea048d2af70fb81a], memory: {0x8d4: e14cc761}}
    run: hl.ship.u x3, t#1, [a0, 0x9c98]
    expect: {memory: {0x8d4: 46131ab8}}
  - name: pattern 2
    given: {a1: 0x10630, a3: 0x890362139f9bea70, t: [24, 25, 0x64bd7b64625ebdd2], memory: {0x9d4: b142cd85}}
    run: hl.ship.u t#3, a3, [a1, -0xfc5c]
    expect: {memory: {0x9d4: d2bd70ea}}
  - name: pattern 3
    given: {s0: 0xa2c1882814c3cb48, s1: 0xffffffffffffc12d, x3: 0xf2857d2957310d2, memory: {0x940: 51b545f4}}
    run: hl.ship.u s0, x3, [s1, 0x4813]
    expect: {memory: {0x940: 48cbd210}}
  - name: pattern 4
    given: {a6: 0xffffffffffffd554, s5: 0xb976a291393d83ea, u: [28, 29, 0x7f49cb77e0840c0c], memory: {0xaba: ab2fb5b3}}
    run: hl.ship.u s5, u#3, [a6, 0x3566]
    expect: {memory: {0xaba: ea830c0c}}
  - name: pattern 5
    given: {sp: 0x5831fbb8df8d0ee6, a0: 0x7f813336728b7512, s5: 0x11f9, memory: {0x4e2: a9ea4115}}
    run: hl.ship.u sp, a0, [s5, -0xd17]
    expect: {memory: {0x4e2: e60e1275}}
  - name: pattern 6
    given: {sp: 0x132ff2798b7ce70a, a2: 0x18772dbcee7ed383, u: [28, 0xffffffffffff5e15], memory: {0x526: cd8649c8}}
    run: hl.ship.u a2, sp, [u#2, 0xa711]
    expect: {memory: {0x526: 83d30ae7}}
  - name: pattern 7
    given: {a6: 0x4c8a9eb302f4b586, s1: 0x93dbdbd1631cb361, x3: 0xbf3e, memory: {0x78c: 49988f46}}
    run: hl.ship.u s1, a6, [x3, -0xb7b2]
    expect: {memory: {0x78c: 61b386b5}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xcef8358d83d22c48, a1: 0x539cce4da090b49f, a2: 0xa42, memory: {0xa40: 5dfb7983}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xfc415fd8f8de
  - name: bit 17
    run: 0xfc415fdbf8de
  - name: bit 18
    run: 0xfc415fddf8de
  - name: bit 19
    run: 0xfc415fd1f8de
  - name: bit 20
    run: 0xfc415fc9f8de
  - name: bit 21
    run: 0xfc415ff9f8de
  - name: bit 28
    run: 0xfc414fd9f8de
