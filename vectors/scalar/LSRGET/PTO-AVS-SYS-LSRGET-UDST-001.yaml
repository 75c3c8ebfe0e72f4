id: PTO-AVS-SYS-LSRGET-UDST-001
summary: LSRGET pushes its result to the U queue
instruction: LSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; lsrget 0, ->u
cases:
- rule: The result becomes u#1, and a full queue loses its oldest entry
  cases:
  - name: onto 0 entries
    expect: {u: [0x100]}
  - name: onto 1 entries
    given: {t: [82], u: [49]}
    expect: {u: [0x100, 49]}
  - name: onto 2 entries
    given: {t: [45, 9], u: [77, 45]}
    expect: {u: [0x100, 77, 45]}
  - name: onto 3 entries
    given: {t: [17, 77, 90], u: [51, 18, 56]}
    expect: {u: [0x100, 51, 18, 56]}
  - name: onto 4 entries
    given: {t: [2, 79, 77, 12], u: [64, 37, 10, 86]}
    expect: {u: [0x100, 64, 37, 10]}
- rule: The next instruction sees the new entry
  cases:
  - name: read at once
    run: BSTART.SYS FALL; lsrget 0, ->u; csel zero, zero, u#1, ->a2
    expect: {a2: 0x100, u: [0x100]}
