id: PTO-AVS-SYS-SSRSWAP-UDST-001
summary: SSRSWAP pushes its result to the U queue
instruction: SSRSWAP
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->u; ssrget THREAD_PTR, ->x2
cases:
- rule: The result becomes u#1, and a full queue loses its oldest entry
  cases:
  - name: onto 0 entries
    given: {a0: 0x5411faa764c0f5e7, x3: 0x40bba9956805a543}
    expect: {x2: 0x5411faa764c0f5e7, u: [0x40bba9956805a543]}
  - name: onto 1 entries
    given: {a0: 0x45d6f861018a4933, x3: 0x51b790d7f8843777, t: [96], u: [29]}
    expect: {x2: 0x45d6f861018a4933, u: [0x51b790d7f8843777, 29]}
  - name: onto 2 entries
    given: {a0: 0x49fc9bba47d18415, x3: 0x535a0c7230d4d1e6, t: [18, 6], u: [85, 42]}
    expect: {x2: 0x49fc9bba47d18415, u: [0x535a0c7230d4d1e6, 85, 42]}
  - name: onto 3 entries
    given: {a0: 0x5dae067ed556a036, x3: 0x5328fcc863e1c109, t: [6, 90, 62], u: [64, 77, 72]}
    expect: {x2: 0x5dae067ed556a036, u: [0x5328fcc863e1c109, 64, 77, 72]}
  - name: onto 4 entries
    given: {a0: 0x496374b708ecc913, x3: 0x5a3e622e4aacdda9, t: [36, 51, 92, 59], u: [43, 99, 73, 83]}
    expect: {x2: 0x496374b708ecc913, u: [0x5a3e622e4aacdda9, 43, 99, 73]}
- rule: The next instruction sees the new entry
  cases:
  - name: read at once
    given: {a0: 0x51b9c54afaa267bb, x3: 0x45688dc5ceeca246}
    run: |
      BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      ssrswap a0, THREAD_PTR, ->u
      ssrget THREAD_PTR, ->x2
      csel zero, zero, u#1, ->a2
    expect: {a2: 0x45688dc5ceeca246, x2: 0x51b9c54afaa267bb, u: [0x45688dc5ceeca246]}
