id: PTO-AVS-AGU-HL-SHIP-U-FAULT-001
summary: HL.SHIP.U leaves no effect when it faults
instruction: HL.SHIP.U
origin: avs fill, with the model's results
run: hl.ship.u a0, a1, [a2, -4]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xb75cd7dd6075716, a1: 0x57fac7fccfb4d4ae, a2: 0x4f5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x4f1}
  - name: misaligned and out of reach
    given: {a0: 0x63877c4a0f4e452f, a1: 0x795774a8700a819a, a2: -1}
    run: hl.ship.u a0, a1, [a2, 0]
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x2111d2e33a96594a, a1: 0x9c242aeaf30b511b, a2: 0x1007, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ship.u a0, a1, [a2, -9]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x8f845290c98fb6be, a1: 0x8dbe0da977691477, a2: 0xc02, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xc8dea6e68d06659f, a1: 0x23803d0caccf934c, a2: 0x100000000ab5}
    run: hl.ship.u a0, a1, [a2, -5]
    expect: {fault: DataPage, address: 0x100000000ab0}
  - name: the top of the address space
    given: {a0: 0xb5d3485ad94e6c7a, a1: 0x51fbbf1145a6c1db, a2: -2}
    run: hl.ship.u a0, a1, [a2, 0]
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0xa21759c9398c3c34, 0x457, 31], memory: {0x460: a51f4f31}}
    run: hl.ship.u t#1, u#2, [u#3, 9]
  - name: SrcD1 finds no u#4
    given: {t: [0xe58ee8279f8afa90, 25, 0x73f, 27], u: [28, 29, 30], memory: {0x732: 63515d2b}}
    run: hl.ship.u t#1, u#4, [t#3, -13]
  - name: SrcR finds no t#2
    given: {t: [24], u: [0x116ab5720e321ab5, 0x93a7a80f9747ca44, 30, 31], memory: {0x9c6: 1988a52c}}
    run: hl.ship.u u#1, u#2, [t#2, -2]
