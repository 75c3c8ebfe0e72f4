id: PTO-AVS-SYS-SSRSWAP-TDST-001
summary: SSRSWAP pushes its result to the T queue
instruction: SSRSWAP
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrset x3, THREAD_PTR; ssrswap a0, THREAD_PTR, ->t; ssrget THREAD_PTR, ->x2
cases:
- rule: The result becomes t#1, and a full queue loses its oldest entry
  cases:
  - name: onto 0 entries
    given: {a0: 0x44e2e4a5e3f1f1f2, x3: 0x5f2e11a357c65900}
    expect: {x2: 0x44e2e4a5e3f1f1f2, t: [0x5f2e11a357c65900]}
  - name: onto 1 entries
    given: {a0: 0x57d18e32792f1aff, x3: 0x5670c328f65c02b2, t: [95], u: [63]}
    expect: {x2: 0x57d18e32792f1aff, t: [0x5670c328f65c02b2, 95]}
  - name: onto 2 entries
    given: {a0: 0x5e015dee865b4175, x3: 0x4220a28868d7e2e6, t: [27, 92], u: [80, 97]}
    expect: {x2: 0x5e015dee865b4175, t: [0x4220a28868d7e2e6, 27, 92]}
  - name: onto 3 entries
    given: {a0: 0x4874cac1310f3b55, x3: 0x4d2ea95593de000b, t: [5, 81, 15], u: [47, 24, 45]}
    expect: {x2: 0x4874cac1310f3b55, t: [0x4d2ea95593de000b, 5, 81, 15]}
  - name: onto 4 entries
    given: {a0: 0x50ba86eb0bca73e6, x3: 0x5d0913226c075cdf, t: [6, 51, 7, 78], u: [22, 45, 86, 68]}
    expect: {x2: 0x50ba86eb0bca73e6, t: [0x5d0913226c075cdf, 6, 51, 7]}
- rule: The next instruction sees the new entry
  cases:
  - name: read at once
    given: {a0: 0x471f4edb03f84eb0, x3: 0x5deec9983af95c3a}
    run: |
      BSTART.SYS FALL
      ssrset x3, THREAD_PTR
      ssrswap a0, THREAD_PTR, ->t
      ssrget THREAD_PTR, ->x2
      csel zero, zero, t#1, ->a2
    expect: {a2: 0x5deec9983af95c3a, x2: 0x471f4edb03f84eb0, t: [0x5deec9983af95c3a]}
