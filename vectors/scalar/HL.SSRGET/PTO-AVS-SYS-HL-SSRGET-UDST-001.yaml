id: PTO-AVS-SYS-HL-SSRGET-UDST-001
summary: HL.SSRGET pushes its result to the U queue
instruction: HL.SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->u
cases:
- rule: The result becomes u#1, and a full queue loses its oldest entry
  cases:
  - name: onto 0 entries
    given: {x3: 0x459580acbee2d4ad}
    expect: {u: [0x459580acbee2d4ad]}
  - name: onto 1 entries
    given: {x3: 0x5fd217b05278d1a8, t: [40], u: [75]}
    expect: {u: [0x5fd217b05278d1a8, 75]}
  - name: onto 2 entries
    given: {x3: 0x4ad35629b0f6a927, t: [50, 56], u: [57, 35]}
    expect: {u: [0x4ad35629b0f6a927, 57, 35]}
  - name: onto 3 entries
    given: {x3: 0x5d4c9d9af804022a, t: [70, 47, 78], u: [16, 65, 31]}
    expect: {u: [0x5d4c9d9af804022a, 16, 65, 31]}
  - name: onto 4 entries
    given: {x3: 0x46aebe68ba41814f, t: [64, 32, 11, 41], u: [65, 70, 87, 17]}
    expect: {u: [0x46aebe68ba41814f, 65, 70, 87]}
- rule: The next instruction sees the new entry
  cases:
  - name: read at once
    given: {x3: 0x5d73124779ad12d7}
    run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->u; csel zero, zero, u#1, ->a2
    expect: {a2: 0x5d73124779ad12d7, u: [0x5d73124779ad12d7]}
