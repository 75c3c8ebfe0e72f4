id: PTO-AVS-SCALAR-CTZ-WRAP-001
summary: CTZ on runs of every kind, those that wrap included
instruction: CTZ
origin: avs fill, with the model's results
given: {a1: -91}
run: ctz a0, 41, 64, ->a1
cases:
- rule: The run goes up from its first bit, and wraps from bit 63 to bit 0
  run: ctz a0, 60, 8, ->a1
  cases:
  - name: 64 from bit 0
    given: {a0: 0xb5f61339b13b2981}
    run: ctz a0, 0, 64, ->a1
    expect: {a1: 0}
  - name: 64 from bit 0, inverted
    given: {a0: 0x4a09ecc64ec4d67e}
    run: ctz a0, 0, 64, ->a1
    expect: {a1: 1}
  - name: 64 from bit 0, all clear
    run: ctz a0, 0, 64, ->a1
    expect: {a1: 64}
  - name: 1 from bit 0
    given: {a0: 0x7086247e4a7e1733}
    run: ctz a0, 0, 1, ->a1
    expect: {a1: 0}
  - name: 1 from bit 0, inverted
    given: {a0: 0x8f79db81b581e8cc}
    run: ctz a0, 0, 1, ->a1
    expect: {a1: 1}
  - name: 1 from bit 0, all clear
    given: {a0: -2}
    run: ctz a0, 0, 1, ->a1
    expect: {a1: 1}
  - name: 1 from bit 63
    given: {a0: 0x9ed52d3f1248ad6d}
    run: ctz a0, 63, 1, ->a1
    expect: {a1: 0}
  - name: 1 from bit 63, inverted
    given: {a0: 0x612ad2c0edb75292}
    run: ctz a0, 63, 1, ->a1
    expect: {a1: 1}
  - name: 1 from bit 63, all clear
    given: {a0: 0x7fffffffffffffff}
    run: ctz a0, 63, 1, ->a1
    expect: {a1: 1}
  - name: 16 from bit 8
    given: {a0: 0x4c5da15e53bdd33a}
    run: ctz a0, 8, 16, ->a1
    expect: {a1: 0}
  - name: 16 from bit 8, inverted
    given: {a0: 0xb3a25ea1ac422cc5}
    run: ctz a0, 8, 16, ->a1
    expect: {a1: 2}
  - name: 32 from bit 32
    given: {a0: 0xb70f20f10c165b11}
    run: ctz a0, 32, 32, ->a1
    expect: {a1: 0}
  - name: 32 from bit 32, inverted
    given: {a0: 0x48f0df0ef3e9a4ee}
    run: ctz a0, 32, 32, ->a1
    expect: {a1: 1}
  - name: 2 from bit 63
    given: {a0: 0x11bc84b35fdce10f}
    run: ctz a0, 63, 2, ->a1
    expect: {a1: 1}
  - name: 2 from bit 63, inverted
    given: {a0: 0xee437b4ca0231ef0}
    run: ctz a0, 63, 2, ->a1
    expect: {a1: 0}
  - name: 8 from bit 60
    given: {a0: 0x162f574b772f503a}
    expect: {a1: 0}
  - name: 8 from bit 60, inverted
    given: {a0: 0xe9d0a8b488d0afc5}
    expect: {a1: 1}
  - name: 8 from bit 60, all but the top set
    given: {a0: 0xfb43142699a75177}
    expect: {a1: 0}
  - name: 8 from bit 60, only the top set
    given: {a0: 0x13cdcb2611a0ff8}
    expect: {a1: 7}
  - name: 8 from bit 60, all clear
    given: {a0: 0xffffffffffffff0}
    expect: {a1: 8}
  - name: 56 from bit 40
    given: {a0: 0xf5e5873990f32723}
    run: ctz a0, 40, 56, ->a1
    expect: {a1: 0}
  - name: 56 from bit 40, inverted
    given: {a0: 0xa1a78c66f0cd8dc}
    run: ctz a0, 40, 56, ->a1
    expect: {a1: 3}
  - name: 63 from bit 33
    given: {a0: 0xf72d8cbb9e1603ed}
    run: ctz a0, 33, 63, ->a1
    expect: {a1: 0}
  - name: 63 from bit 33, inverted
    given: {a0: 0x8d2734461e9fc12}
    run: ctz a0, 33, 63, ->a1
    expect: {a1: 1}
  - name: 64 from bit 1
    given: {a0: 0xbc456782f40e2e5}
    run: ctz a0, 1, 64, ->a1
    expect: {a1: 1}
  - name: 64 from bit 1, inverted
    given: {a0: 0xf43ba987d0bf1d1a}
    run: ctz a0, 1, 64, ->a1
    expect: {a1: 0}
  - name: 64 from bit 1, all clear
    run: ctz a0, 1, 64, ->a1
    expect: {a1: 64}
  - name: all set
    given: {a0: -1}
    run: ctz a0, 5, 64, ->a1
    expect: {a1: 0}
  - name: a low word of zeros
    given: {a0: 0xffffffff00000000}
    run: ctz a0, 0, 32, ->a1
    expect: {a1: 32}
  - name: a negative low word
    given: {a0: 0xae8f8300}
    run: ctz a0, 0, 32, ->a1
    expect: {a1: 8}
- rule: Any one bit ends the count
  cases:
  - name: bit 0
    given: {a0: 1}
    expect: {a1: 23}
  - name: bit 1
    given: {a0: 2}
    expect: {a1: 24}
  - name: bit 2
    given: {a0: 4}
    expect: {a1: 25}
  - name: bit 3
    given: {a0: 8}
    expect: {a1: 26}
  - name: bit 4
    given: {a0: 16}
    expect: {a1: 27}
  - name: bit 5
    given: {a0: 32}
    expect: {a1: 28}
  - name: bit 6
    given: {a0: 64}
    expect: {a1: 29}
  - name: bit 7
    given: {a0: 0x80}
    expect: {a1: 30}
  - name: bit 8
    given: {a0: 0x100}
    expect: {a1: 31}
  - name: bit 9
    given: {a0: 0x200}
    expect: {a1: 32}
  - name: bit 10
    given: {a0: 0x400}
    expect: {a1: 33}
  - name: bit 11
    given: {a0: 0x800}
    expect: {a1: 34}
  - name: bit 12
    given: {a0: 0x1000}
    expect: {a1: 35}
  - name: bit 13
    given: {a0: 0x2000}
    expect: {a1: 36}
  - name: bit 14
    given: {a0: 0x4000}
    expect: {a1: 37}
  - name: bit 15
    given: {a0: 0x8000}
    expect: {a1: 38}
  - name: bit 16
    given: {a0: 0x10000}
    expect: {a1: 39}
  - name: bit 17
    given: {a0: 0x20000}
    expect: {a1: 40}
  - name: bit 18
    given: {a0: 0x40000}
    expect: {a1: 41}
  - name: bit 19
    given: {a0: 0x80000}
    expect: {a1: 42}
  - name: bit 20
    given: {a0: 0x100000}
    expect: {a1: 43}
  - name: bit 21
    given: {a0: 0x200000}
    expect: {a1: 44}
  - name: bit 22
    given: {a0: 0x400000}
    expect: {a1: 45}
  - name: bit 23
    given: {a0: 0x800000}
    expect: {a1: 46}
  - name: bit 24
    given: {a0: 0x1000000}
    expect: {a1: 47}
  - name: bit 25
    given: {a0: 0x2000000}
    expect: {a1: 48}
  - name: bit 26
    given: {a0: 0x4000000}
    expect: {a1: 49}
  - name: bit 27
    given: {a0: 0x8000000}
    expect: {a1: 50}
  - name: bit 28
    given: {a0: 0x10000000}
    expect: {a1: 51}
  - name: bit 29
    given: {a0: 0x20000000}
    expect: {a1: 52}
  - name: bit 30
    given: {a0: 0x40000000}
    expect: {a1: 53}
  - name: bit 31
    given: {a0: 0x80000000}
    expect: {a1: 54}
  - name: bit 32
    given: {a0: 0x100000000}
    expect: {a1: 55}
  - name: bit 33
    given: {a0: 0x200000000}
    expect: {a1: 56}
  - name: bit 34
    given: {a0: 0x400000000}
    expect: {a1: 57}
  - name: bit 35
    given: {a0: 0x800000000}
    expect: {a1: 58}
  - name: bit 36
    given: {a0: 0x1000000000}
    expect: {a1: 59}
  - name: bit 37
    given: {a0: 0x2000000000}
    expect: {a1: 60}
  - name: bit 38
    given: {a0: 0x4000000000}
    expect: {a1: 61}
  - name: bit 39
    given: {a0: 0x8000000000}
    expect: {a1: 62}
  - name: bit 40
    given: {a0: 0x10000000000}
    expect: {a1: 63}
  - name: bit 41
    given: {a0: 0x20000000000}
    expect: {a1: 0}
  - name: bit 42
    given: {a0: 0x40000000000}
    expect: {a1: 1}
  - name: bit 43
    given: {a0: 0x80000000000}
    expect: {a1: 2}
  - name: bit 44
    given: {a0: 0x100000000000}
    expect: {a1: 3}
  - name: bit 45
    given: {a0: 0x200000000000}
    expect: {a1: 4}
  - name: bit 46
    given: {a0: 0x400000000000}
    expect: {a1: 5}
  - name: bit 47
    given: {a0: 0x800000000000}
    expect: {a1: 6}
  - name: bit 48
    given: {a0: 0x1000000000000}
    expect: {a1: 7}
  - name: bit 49
    given: {a0: 0x2000000000000}
    expect: {a1: 8}
  - name: bit 50
    given: {a0: 0x4000000000000}
    expect: {a1: 9}
  - name: bit 51
    given: {a0: 0x8000000000000}
    expect: {a1: 10}
  - name: bit 52
    given: {a0: 0x10000000000000}
    expect: {a1: 11}
  - name: bit 53
    given: {a0: 0x20000000000000}
    expect: {a1: 12}
  - name: bit 54
    given: {a0: 0x40000000000000}
    expect: {a1: 13}
  - name: bit 55
    given: {a0: 0x80000000000000}
    expect: {a1: 14}
  - name: bit 56
    given: {a0: 0x100000000000000}
    expect: {a1: 15}
  - name: bit 57
    given: {a0: 0x200000000000000}
    expect: {a1: 16}
  - name: bit 58
    given: {a0: 0x400000000000000}
    expect: {a1: 17}
  - name: bit 59
    given: {a0: 0x800000000000000}
    expect: {a1: 18}
  - name: bit 60
    given: {a0: 0x1000000000000000}
    expect: {a1: 19}
  - name: bit 61
    given: {a0: 0x2000000000000000}
    expect: {a1: 20}
  - name: bit 62
    given: {a0: 0x4000000000000000}
    expect: {a1: 21}
  - name: bit 63
    given: {a0: 0x8000000000000000}
    expect: {a1: 22}
