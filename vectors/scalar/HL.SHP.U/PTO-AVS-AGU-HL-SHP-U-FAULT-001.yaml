id: PTO-AVS-AGU-HL-SHP-U-FAULT-001
summary: HL.SHP.U leaves no effect when it faults
instruction: HL.SHP.U
origin: avs fill, with the model's results
run: hl.shp.u a0, a1, [a2, a3]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x3e96b8fc0cc947c, a1: 0x1a3f6caf0b8e6335, a2: 0x47c, a3: 11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x487}
  - name: misaligned and out of reach
    given: {a0: 0x6c4d7b6e49f4ff78, a1: 0xf3a2fa83bef206c9, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xc03e0c1622077e88, a1: 0x219b0c3cfc502f5f, a2: 0x100d, a3: -15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x643c79acde802b64, a1: 0x523606343c59e236, a2: 0xbfd, a3: 1, ring: 7}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x759f5b274d4bad4b, a1: 0xcd5bc1b78e72c7db, a2: 0x400000009b3, a3: -11}
    expect: {fault: DataPage, address: 0x400000009a8}
  - name: the top of the address space
    given: {a0: 0xb31c9d7fc18e51a2, a1: 0x976fec1044064260, a2: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0xd658dd92ee2a2b4e, 0x47d, 11], memory: {0x488: ef7eff24}}
    run: hl.shp.u t#3, u#2, [u#3, u#4]
  - name: SrcD1 finds no u#3
    given: {t: [0x956bc77d3ea1e4b2, 25, 0x708, 2], u: [28, 29], memory: {0x70a: 2b38d9e5}}
    run: hl.shp.u t#1, u#3, [t#3, t#4]
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [0x363b59eae5768c37, 0xce7e2a492b70b092, 30, 8], memory: {0x844: 7b1a0fff}}
    run: hl.shp.u u#1, u#2, [t#3, u#4]
  - name: SrcR finds no u#1
    given: {t: [0xe331f1423cc85b0a, 0x843be09375312a81, 0xa92, 27], memory: {0xa98: f96d990d}}
    run: hl.shp.u t#1, t#2, [t#3, u#1]
