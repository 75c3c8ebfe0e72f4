id: PTO-AVS-AGU-LDI-U-BOUND-001
summary: LDI.U at the limits of its offset and of memory
instruction: LDI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x920, memory: {0x920: 33cf8d6ca6887868}}
    run: ldi.u [a0, 0], ->a1
    expect: {a1: 0x687888a66c8dcf33}
  - name: by -1
    given: {a0: 0x9a1, memory: {0x9a0: df162377b7d930de}}
    run: ldi.u [a0, -1], ->a1
    expect: {a1: 0xde30d9b7772316df}
  - name: by the largest
    given: {a0: 0x2c9, memory: {0xac8: a34abce2c5ab9083}}
    run: ldi.u [a0, 0x7ff], ->a1
    expect: {a1: 0x8390abc5e2bc4aa3}
  - name: by the smallest
    given: {a0: 0xff8, memory: {0x7f8: 95ec5b1b410299ae}}
    run: ldi.u [a0, -0x800], ->a1
    expect: {a1: 0xae9902411b5bec95}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1003, ring: 1, memory: {0xff8: 498bc8455fd028b2}}
    run: ldi.u [a0, -11], ->a1
    expect: {a1: 0xb228d05f45c88b49}
  - name: the end of an application's memory
    given: {a0: 0xbf1, ring: 8, memory: {0xbf8: b917e47c41f915d7}}
    run: ldi.u [a0, 7], ->a1
    expect: {a1: 0xd715f9417ce417b9}
