id: PTO-AVS-AGU-SWI-BOUND-001
summary: SWI at the limits of its offset and of memory
instruction: SWI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x831c21dd8f1121e6, a1: 0x98c, memory: {0x98c: 1d3f577e}}
    run: swi a0, [a1, 0]
    expect: {memory: {0x98c: e621118f}}
  - name: by -1
    given: {a0: 0x72fc51348d95abc3, a1: 0x4cc, memory: {0x4c8: 45f5f714}}
    run: swi a0, [a1, -1]
    expect: {memory: {0x4c8: c3ab958d}}
  - name: by the largest
    given: {a0: 0x31e6a5de05c39fd5, a1: 0xffffffffffffe998, memory: {0x994: e59789cc}}
    run: swi a0, [a1, 0x7ff]
    expect: {memory: {0x994: d59fc305}}
  - name: by the smallest
    given: {a0: 0x4583ce0d3fdaf002, a1: 0x2898, memory: {0x898: b7a8ebdd}}
    run: swi a0, [a1, -0x800]
    expect: {memory: {0x898: 02f0da3f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x9e4a3a94f227c0e1, a1: 0x1018, ring: 1, memory: {0xffc: bf13a4db}}
    run: swi a0, [a1, -7]
    expect: {memory: {0xffc: e1c027f2}}
  - name: the end of an application's memory
    given: {a0: 0x7e6d76d8ee8c49ac, a1: 0xc20, ring: 13, memory: {0xbfc: 87c2836b}}
    run: swi a0, [a1, -9]
    expect: {memory: {0xbfc: ac498cee}}
