id: PTO-AVS-SCALAR-SD-UMAX-STORE-001
summary: SD.UMAX at the limits of its values
instruction: SD.UMAX
origin: avs fill, with the model's results
run: sd.umax [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x938, memory: {0x936: 3094, 0x940: 8499}}
    expect: {}
  - name: all ones
    given: {a0: 0x4c0, a1: -1, memory: {0x4be: 42a0ffffffffffff fffff244}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x6e0, a1: -1, memory: {0x6de: 4e4c, 0x6e8: c26e}}
    expect: {memory: {0x6e0: ffffffffffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x538, memory: {0x536: b1c9ffffffffffff ffff0c91}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x580, a1: 1, memory: {0x57e: d649ffffffffffff ffff91a7}}
    expect: {}
  - name: the largest and 1
    given: {a0: 0xa28, a1: 1, memory: {0xa26: 85d1ffffffffffff ff7f9a53}}
    expect: {}
  - name: the largest and the smallest
    given: {a0: 0xa38, a1: 0x8000000000000000, memory: {0xa36: a263ffffffffffff ff7f3909}}
    expect: {memory: {0xa38: 0000000000000080}}
  - name: the smallest and the largest
    given: {a0: 0x780, a1: 0x7fffffffffffffff, memory: {0x77e: 7420000000000000 0080242e}}
    expect: {}
  - name: equal upper halves
    given: {a0: 0x7f8, a1: 0x1b903ef680000001, memory: {0x7f6: 29aeffffff7ff63e 901b722a}}
    expect: {memory: {0x7f8: 01000080}}
  - name: positive and negative
    given: {a0: 0xab8, a1: 0xb448144b83732b6d, memory: {0xab6: c9f8b0f0aa827964 6d76f9bd}}
    expect: {memory: {0xab8: 6d2b73834b1448b4}}
  - name: negative and positive
    given: {a0: 0xa80, a1: 0x71bf2d4ea483f962, memory: {0xa7e: 8c5696503808ff70 4bb824bc}}
    expect: {}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x69c65e2d4f9b39d0, ring: 1, memory: {0xff8: 20e7446305491a44}}
    run: sd.umax.rl [a0], a1
    expect: {memory: {0xff8: d0399b4f2d5ec669}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x69066b9b221d0d55, ring: 2, memory: {0xbf8: ed2ee9f5b0669742}}
    run: sd.umax.f [a0], a1
    expect: {memory: {0xbf8: 550d1d229b6b0669}}
