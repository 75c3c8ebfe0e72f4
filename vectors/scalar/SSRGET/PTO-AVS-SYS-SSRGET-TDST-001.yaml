id: PTO-AVS-SYS-SSRGET-TDST-001
summary: SSRGET pushes its result to the T queue
instruction: SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->t
cases:
- rule: The result becomes t#1, and a full queue loses its oldest entry
  cases:
  - name: onto 0 entries
    given: {x3: 0x5569c64988e75881}
    expect: {t: [0x5569c64988e75881]}
  - name: onto 1 entries
    given: {x3: 0x4b8958bec7edda28, t: [46], u: [61]}
    expect: {t: [0x4b8958bec7edda28, 46]}
  - name: onto 2 entries
    given: {x3: 0x57844dd988c640f7, t: [77, 8], u: [95, 22]}
    expect: {t: [0x57844dd988c640f7, 77, 8]}
  - name: onto 3 entries
    given: {x3: 0x4464fb6387019e89, t: [47, 23, 75], u: [14, 70, 27]}
    expect: {t: [0x4464fb6387019e89, 47, 23, 75]}
  - name: onto 4 entries
    given: {x3: 0x48a03e3feaa53d4a, t: [66, 97, 16, 29], u: [76, 80, 68, 10]}
    expect: {t: [0x48a03e3feaa53d4a, 66, 97, 16]}
- rule: The next instruction sees the new entry
  cases:
  - name: read at once
    given: {x3: 0x50b58bd5d43fa784}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->t; csel zero, zero, t#1, ->a2
    expect: {a2: 0x50b58bd5d43fa784, t: [0x50b58bd5d43fa784]}
