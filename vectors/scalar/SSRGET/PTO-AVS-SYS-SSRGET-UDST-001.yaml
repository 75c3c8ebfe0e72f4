id: PTO-AVS-SYS-SSRGET-UDST-001
summary: SSRGET pushes its result to the U queue
instruction: SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->u
cases:
- rule: The result becomes u#1, and a full queue loses its oldest entry
  cases:
  - name: onto 0 entries
    given: {x3: 0x4a5059f17b807d9c}
    expect: {u: [0x4a5059f17b807d9c]}
  - name: onto 1 entries
    given: {x3: 0x55e71923dc7c127f, t: [14], u: [95]}
    expect: {u: [0x55e71923dc7c127f, 95]}
  - name: onto 2 entries
    given: {x3: 0x5de64b62b75a6143, t: [60, 86], u: [35, 27]}
    expect: {u: [0x5de64b62b75a6143, 35, 27]}
  - name: onto 3 entries
    given: {x3: 0x46693e52abe9079c, t: [89, 76, 24], u: [11, 36, 18]}
    expect: {u: [0x46693e52abe9079c, 11, 36, 18]}
  - name: onto 4 entries
    given: {x3: 0x43f6b229301b52f5, t: [3, 42, 74, 52], u: [79, 48, 53, 75]}
    expect: {u: [0x43f6b229301b52f5, 79, 48, 53]}
- rule: The next instruction sees the new entry
  cases:
  - name: read at once
    given: {x3: 0x5c205b3d2d6f7b54}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->u; csel zero, zero, u#1, ->a2
    expect: {a2: 0x5c205b3d2d6f7b54, u: [0x5c205b3d2d6f7b54]}
