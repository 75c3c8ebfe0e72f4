id: PTO-AVS-SYS-LSRGET-TDST-001
summary: LSRGET pushes its result to the T queue
instruction: LSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; lsrget 0, ->t
cases:
- rule: The result becomes t#1, and a full queue loses its oldest entry
  cases:
  - name: onto 0 entries
    expect: {t: [0x100]}
  - name: onto 1 entries
    given: {t: [30], u: [94]}
    expect: {t: [0x100, 30]}
  - name: onto 2 entries
    given: {t: [22, 61], u: [70, 18]}
    expect: {t: [0x100, 22, 61]}
  - name: onto 3 entries
    given: {t: [24, 92, 60], u: [99, 91, 39]}
    expect: {t: [0x100, 24, 92, 60]}
  - name: onto 4 entries
    given: {t: [76, 30, 90, 65], u: [48, 62, 79, 23]}
    expect: {t: [0x100, 76, 30, 90]}
- rule: The next instruction sees the new entry
  cases:
  - name: read at once
    run: BSTART.SYS FALL; lsrget 0, ->t; csel zero, zero, t#1, ->a2
    expect: {a2: 0x100, t: [0x100]}
