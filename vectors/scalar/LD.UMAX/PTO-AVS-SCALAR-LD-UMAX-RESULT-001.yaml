id: PTO-AVS-SCALAR-LD-UMAX-RESULT-001
summary: LD.UMAX at the limits of its values
instruction: LD.UMAX
origin: avs fill, with the model's results
given: {a2: -91}
run: ld.umax [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width
  cases:
  - name: zeros
    given: {a0: 0x8b8, memory: {0x8b6: 9507, 0x8c0: 4a7c}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x780, a1: -1, memory: {0x77e: 0527ffffffffffff ffff4097}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x890, a1: -1, memory: {0x88e: 4fa6, 0x898: 4e47}}
    expect: {a2: 0, memory: {0x890: ffffffffffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x7b8, memory: {0x7b6: f354ffffffffffff ffff9dbf}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0xac0, a1: 1, memory: {0xabe: fe5dffffffffffff ffff22f4}}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x538, a1: 1, memory: {0x536: 82eaffffffffffff ff7ff238}}
    expect: {a2: 0x7fffffffffffffff}
  - name: the largest and the smallest
    given: {a0: 0x978, a1: 0x8000000000000000, memory: {0x976: 1d56ffffffffffff ff7f8324}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x978: 0000000000000080}}
  - name: the smallest and the largest
    given: {a0: 0x4c0, a1: 0x7fffffffffffffff, memory: {0x4be: 971d000000000000 0080bd34}}
    expect: {a2: 0x8000000000000000}
  - name: equal upper halves
    given: {a0: 0x878, a1: 0x9451684c80000001, memory: {0x876: f69affffff7f4c68 51946a6b}}
    expect: {a2: 0x9451684c7fffffff, memory: {0x878: 01000080}}
  - name: positive and negative
    given: {a0: 0x7f8, a1: 0x87307748f8b95c5b, memory: {0x7f6: b12a181e71541a62 5c5e6893}}
    expect: {a2: 0x5e5c621a54711e18, memory: {0x7f8: 5b5cb9f848773087}}
  - name: negative and positive
    given: {a0: 0x4c0, a1: 0x631e929111b438c1, memory: {0x4be: 46e923d9e77d9a96 ddbac662}}
    expect: {a2: 0xbadd969a7de7d923}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x7fb41ad2adfc53cd, memory: {0xff8: 96868ca0e2ae476f}}
    run: ld.umax.aqrlf [a0], a1, ->a2
    expect: {a2: 0x6f47aee2a08c8696, memory: {0xff8: cd53fcadd21ab47f}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x6b562dd82daba1c5, ring: 14, memory: {0xbf8: fd2d3e2f46df5b5e}}
    run: ld.umax.rlf [a0], a1, ->a2
    expect: {a2: 0x5e5bdf462f3e2dfd, memory: {0xbf8: c5a1ab2dd82d566b}}
