id: PTO-AVS-AGU-LHUI-EXEC-001
summary: "LHUI: elements, lanes"
instruction: LHUI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x834, memory: {0x84e: 479400802168}}
    run: lhui [a0, 14], ->a1
    expect: {a1: 0x8000}
  - name: the largest
    given: {a0: 0x652, memory: {0x65e: 9bb2ff7fca05}}
    run: lhui [a0, 7], ->a1
    expect: {a1: 0x7fff}
  - name: mixed bytes
    given: {a0: 0x88a, memory: {0x86c: 5cb5f0e510fd}}
    run: lhui [a0, -14], ->a1
    expect: {a1: 0xe5f0}
  - name: their complement
    given: {a0: 0x55e, memory: {0x554: 8ce20f1a611a}}
    run: lhui [a0, -4], ->a1
    expect: {a1: 0x1a0f}
  - name: zero, from address 0
    given: {a0: 30}
    run: lhui [a0, -15], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x5ec, a1: 0x640, a3: 0x658, a5: 0x65e, a7: 0x6a6, s0: 0x68e, s2: 0x6b2, s4: 0x6e6, memory: {0x600: 13d3, 0x622: 0909, 0x644: a937, 0x666: 9322, 0x688: 1b65, 0x6aa: fb5b, 0x6cc: dbad, 0x6ee: a714}}
    run: |
      lhui [sp, 10], ->a0
      lhui [a1, -15], ->a2
      lhui [a3, -10], ->a4
      lhui [a5, 4], ->a6
      lhui [a7, -15], ->ra
      lhui [s0, 14], ->s1
      lhui [s2, 13], ->s3
      lhui [s4, 4], ->s5
    expect: {a0: 0xd313, a2: 0x909, a4: 0x37a9, a6: 0x2293, ra: 0x651b, s1: 0x5bfb, s3: 0xaddb, s5: 0x14a7}
