id: PTO-AVS-FSU-FRECIP-ROUND-001
summary: "FRECIP: rounding"
instruction: FRECIP
origin: avs fill, with the model's results
given: {a0: 0x3ffa266167a9d276}
run: frecip.fd a0, ->t
expect: {t: [0x8010000000000000, 0x10000000000000, 0x8008000000000000, 0x8000000000000], u: [0xbfe0000000000000, 0x3fe0000000000000]}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64)
  tags: [numeric-profile]
  expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  cases:
  - name: "FP64: an even subnormal and under half"
    given: {a0: 0x7fd4826f6731f4bd}
    expect: {t: [0xc7b653420d2ae], flags: underflow inexact}
  - name: "FP64: an even subnormal and over half"
    given: {a0: 0x7fec0646c605f133}
    expect: {t: [0x491430abfa0b3], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and under half"
    given: {a0: 0x7fd0000000000001}
    expect: {t: [0xfffffffffffff], flags: underflow inexact}
  - name: "FP64: minus the greatest subnormal and under half"
    given: {a0: 0xffd0000000000001}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64: even GRS 001"
    given: {a0: 0x3fe42223a5606f2d}
    expect: {t: [0x3ff96e30f345151e], flags: inexact}
  - name: "FP64: even GRS 011"
    expect: {t: [0x3fe3945403eb7d70], flags: inexact}
  - name: "FP64: even GRS 101"
    given: {a0: 0x3fff780413223f74}
    expect: {t: [0x3fe04523c5a91f19], flags: inexact}
  - name: "FP64: even GRS 111"
    given: {a0: 0x3fd521c9988aa966}
    expect: {t: [0x40083a8aa7517c75], flags: inexact}
  - name: "FP64: odd GRS 001"
    given: {a0: 0x3fe1263900a49fdc}
    expect: {t: [0x3ffddafdad542cd9], flags: inexact}
  - name: "FP64: odd GRS 011"
    given: {a0: 0x3fdef617946b093c}
    expect: {t: [0x4000896a1240a149], flags: inexact}
  - name: "FP64: odd GRS 101"
    given: {a0: 0x3fecdb32850a53c3}
    expect: {t: [0x3ff1be3dbe33e5da], flags: inexact}
  - name: "FP64: odd GRS 111"
    given: {a0: 0x400a83d26211dbc8}
    expect: {t: [0x3fd34f540ee95bdc], flags: inexact}
  - name: "FP64: a step past the greatest"
    given: {a0: 0x4000000000000}
  - name: "FP64: minus a step past the greatest"
    given: {a0: 0x8004000000000000}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: out of range"
    given: {a0: 54}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: an even subnormal exactly, and 5 more"
    given: {a0: 0x7fe0000000000000, a1: 0xffe0000000000000, a2: 0x7fd0000000000000, a3: 0xffd0000000000000, a4: 0x4000000000000000, a5: 0xc000000000000000}
    run: &run1 frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fd a2, ->t; frecip.fd a3, ->t; frecip.fd a4, ->u; frecip.fd a5, ->u
  - name: "FP64: minus an even subnormal and under half, and 1 more"
    given: {a0: 0xffd4826f6731f4bd, a1: 0xffec0646c605f133}
    run: frecip.fd a0, ->t; frecip.fd a1, ->t
    expect: {t: [0x800491430abfa0b3, 0x800c7b653420d2ae], flags: underflow inexact}
  - name: "FP64: minus even GRS 001, and 7 more"
    given: {a0: 0xbfe42223a5606f2d, a1: 0xbffa266167a9d276, a2: 0xbfff780413223f74, a3: 0xbfd521c9988aa966, a4: 0xbfe1263900a49fdc, a5: 0xbfdef617946b093c, a6: 0xbfecdb32850a53c3, a7: 0xc00a83d26211dbc8}
    run: &run2 frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fd a2, ->t; frecip.fd a3, ->t; frecip.fd a4, ->u; frecip.fd a5, ->u; frecip.fd a6, ->u; frecip.fd a7, ->u
    expect: {t: [0xc0083a8aa7517c75, 0xbfe04523c5a91f19, 0xbfe3945403eb7d70, 0xbff96e30f345151e], u: [0xbfd34f540ee95bdc, 0xbff1be3dbe33e5da, 0xc000896a1240a149, 0xbffddafdad542cd9], flags: inexact}
  - name: "FP64: minus out of range"
    given: {a0: 0x8000000000000036}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "FP64, RDN: the greatest subnormal and under half"
    given: {a0: 0x7fd0000000000001}
    expect: {t: [0xfffffffffffff], flags: underflow inexact}
  - name: "FP64, RDN: minus the greatest subnormal and under half"
    given: {a0: 0xffd0000000000001}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64, RDN: a step past the greatest"
    given: {a0: 0x4000000000000}
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RDN: minus a step past the greatest"
    given: {a0: 0x8004000000000000}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run2
  cases:
  - name: "FP64, RDN: an even subnormal exactly, and 5 more"
    given: {a0: 0x7fe0000000000000, a1: 0xffe0000000000000, a2: 0x7fd0000000000000, a3: 0xffd0000000000000, a4: 0x4000000000000000, a5: 0xc000000000000000}
    run: *run1
  - name: "FP64, RDN: an even subnormal and under half, and 3 more"
    given: {a0: 0x7fd4826f6731f4bd, a1: 0xffd4826f6731f4bd, a2: 0x7fec0646c605f133, a3: 0xffec0646c605f133}
    run: &run3 frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fd a2, ->t; frecip.fd a3, ->t
    expect: {t: [0x800491430abfa0b3, 0x491430abfa0b2, 0x800c7b653420d2af, 0xc7b653420d2ae], flags: underflow inexact}
  - name: "FP64, RDN: even GRS 001, and 7 more"
    given: {a0: 0x3fe42223a5606f2d, a1: 0xbfe42223a5606f2d, a2: 0x3ffa266167a9d276, a3: 0xbffa266167a9d276, a4: 0x3fff780413223f74, a5: 0xbfff780413223f74, a6: 0x3fd521c9988aa966, a7: 0xbfd521c9988aa966}
    expect: {t: [0xbfe3945403eb7d71, 0x3fe3945403eb7d70, 0xbff96e30f345151f, 0x3ff96e30f345151e], u: [0xc0083a8aa7517c75, 0x40083a8aa7517c74, 0xbfe04523c5a91f19, 0x3fe04523c5a91f18], flags: inexact}
  - name: "FP64, RDN: odd GRS 001, and 7 more"
    given: {a0: 0x3fe1263900a49fdc, a1: 0xbfe1263900a49fdc, a2: 0x3fdef617946b093c, a3: 0xbfdef617946b093c, a4: 0x3fecdb32850a53c3, a5: 0xbfecdb32850a53c3, a6: 0x400a83d26211dbc8, a7: 0xc00a83d26211dbc8}
    expect: {t: [0xc000896a1240a14a, 0x4000896a1240a149, 0xbffddafdad542cda, 0x3ffddafdad542cd9], u: [0xbfd34f540ee95bdc, 0x3fd34f540ee95bdb, 0xbff1be3dbe33e5da, 0x3ff1be3dbe33e5d9], flags: inexact}
  - name: "FP64, RDN: out of range, and 1 more"
    given: {a0: 54, a1: 0x8000000000000036}
    run: frecip.fd a0, ->t; frecip.fd a1, ->t
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "FP64, RUP: the greatest subnormal and under half"
    given: {a0: 0x7fd0000000000001}
    expect: {t: [0x10000000000000], flags: underflow inexact}
  - name: "FP64, RUP: minus the greatest subnormal and under half"
    given: {a0: 0xffd0000000000001}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RUP: a step past the greatest"
    given: {a0: 0x4000000000000}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: minus a step past the greatest"
    given: {a0: 0x8004000000000000}
    expect: {t: [0xffefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run2
  cases:
  - name: "FP64, RUP: an even subnormal exactly, and 5 more"
    given: {a0: 0x7fe0000000000000, a1: 0xffe0000000000000, a2: 0x7fd0000000000000, a3: 0xffd0000000000000, a4: 0x4000000000000000, a5: 0xc000000000000000}
    run: *run1
  - name: "FP64, RUP: an even subnormal and under half, and 3 more"
    given: {a0: 0x7fd4826f6731f4bd, a1: 0xffd4826f6731f4bd, a2: 0x7fec0646c605f133, a3: 0xffec0646c605f133}
    run: *run3
    expect: {t: [0x800491430abfa0b2, 0x491430abfa0b3, 0x800c7b653420d2ae, 0xc7b653420d2af], flags: underflow inexact}
  - name: "FP64, RUP: even GRS 001, and 7 more"
    given: {a0: 0x3fe42223a5606f2d, a1: 0xbfe42223a5606f2d, a2: 0x3ffa266167a9d276, a3: 0xbffa266167a9d276, a4: 0x3fff780413223f74, a5: 0xbfff780413223f74, a6: 0x3fd521c9988aa966, a7: 0xbfd521c9988aa966}
    expect: {t: [0xbfe3945403eb7d70, 0x3fe3945403eb7d71, 0xbff96e30f345151e, 0x3ff96e30f345151f], u: [0xc0083a8aa7517c74, 0x40083a8aa7517c75, 0xbfe04523c5a91f18, 0x3fe04523c5a91f19], flags: inexact}
  - name: "FP64, RUP: odd GRS 001, and 7 more"
    given: {a0: 0x3fe1263900a49fdc, a1: 0xbfe1263900a49fdc, a2: 0x3fdef617946b093c, a3: 0xbfdef617946b093c, a4: 0x3fecdb32850a53c3, a5: 0xbfecdb32850a53c3, a6: 0x400a83d26211dbc8, a7: 0xc00a83d26211dbc8}
    expect: {t: [0xc000896a1240a149, 0x4000896a1240a14a, 0xbffddafdad542cd9, 0x3ffddafdad542cda], u: [0xbfd34f540ee95bdb, 0x3fd34f540ee95bdc, 0xbff1be3dbe33e5d9, 0x3ff1be3dbe33e5da], flags: inexact}
  - name: "FP64, RUP: out of range, and 1 more"
    given: {a0: 54, a1: 0x8000000000000036}
    run: frecip.fd a0, ->t; frecip.fd a1, ->t
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "FP64, RTZ: the greatest subnormal and under half"
    given: {a0: 0x7fd0000000000001}
    expect: {t: [0xfffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: minus the greatest subnormal and under half"
    given: {a0: 0xffd0000000000001}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: a step past the greatest"
    given: {a0: 0x4000000000000}
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RTZ: minus a step past the greatest"
    given: {a0: 0x8004000000000000}
    expect: {t: [0xffefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run2
  cases:
  - name: "FP64, RTZ: an even subnormal exactly, and 5 more"
    given: {a0: 0x7fe0000000000000, a1: 0xffe0000000000000, a2: 0x7fd0000000000000, a3: 0xffd0000000000000, a4: 0x4000000000000000, a5: 0xc000000000000000}
    run: *run1
  - name: "FP64, RTZ: an even subnormal and under half, and 3 more"
    given: {a0: 0x7fd4826f6731f4bd, a1: 0xffd4826f6731f4bd, a2: 0x7fec0646c605f133, a3: 0xffec0646c605f133}
    run: *run3
    expect: {t: [0x800491430abfa0b2, 0x491430abfa0b2, 0x800c7b653420d2ae, 0xc7b653420d2ae], flags: underflow inexact}
  - name: "FP64, RTZ: even GRS 001, and 7 more"
    given: {a0: 0x3fe42223a5606f2d, a1: 0xbfe42223a5606f2d, a2: 0x3ffa266167a9d276, a3: 0xbffa266167a9d276, a4: 0x3fff780413223f74, a5: 0xbfff780413223f74, a6: 0x3fd521c9988aa966, a7: 0xbfd521c9988aa966}
    expect: {t: [0xbfe3945403eb7d70, 0x3fe3945403eb7d70, 0xbff96e30f345151e, 0x3ff96e30f345151e], u: [0xc0083a8aa7517c74, 0x40083a8aa7517c74, 0xbfe04523c5a91f18, 0x3fe04523c5a91f18], flags: inexact}
  - name: "FP64, RTZ: odd GRS 001, and 7 more"
    given: {a0: 0x3fe1263900a49fdc, a1: 0xbfe1263900a49fdc, a2: 0x3fdef617946b093c, a3: 0xbfdef617946b093c, a4: 0x3fecdb32850a53c3, a5: 0xbfecdb32850a53c3, a6: 0x400a83d26211dbc8, a7: 0xc00a83d26211dbc8}
    expect: {t: [0xc000896a1240a149, 0x4000896a1240a149, 0xbffddafdad542cd9, 0x3ffddafdad542cd9], u: [0xbfd34f540ee95bdb, 0x3fd34f540ee95bdb, 0xbff1be3dbe33e5d9, 0x3ff1be3dbe33e5d9], flags: inexact}
  - name: "FP64, RTZ: out of range, and 1 more"
    given: {a0: 54, a1: 0x8000000000000036}
    run: frecip.fd a0, ->t; frecip.fd a1, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 4: even GRS 011, and 3 more"
    given: {a1: 0xbffa266167a9d276, a2: 0x3fecdb32850a53c3, a3: 0xbfecdb32850a53c3, core_state: 0x8000000000}
    run: *run3
    expect: {t: [0xbff1be3dbe33e5da, 0x3ff1be3dbe33e5da, 0xbfe3945403eb7d70, 0x3fe3945403eb7d70], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 5: even GRS 011, and 3 more"
    given: {a1: 0xbffa266167a9d276, a2: 0x3fecdb32850a53c3, a3: 0xbfecdb32850a53c3, core_state: 0xa000000000}
    run: *run3
    expect: {t: [0xbff1be3dbe33e5da, 0x3ff1be3dbe33e5da, 0xbfe3945403eb7d70, 0x3fe3945403eb7d70], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 6: even GRS 011, and 3 more"
    given: {a1: 0xbffa266167a9d276, a2: 0x3fecdb32850a53c3, a3: 0xbfecdb32850a53c3, core_state: 0xc000000000}
    run: *run3
    expect: {t: [0xbff1be3dbe33e5da, 0x3ff1be3dbe33e5da, 0xbfe3945403eb7d70, 0x3fe3945403eb7d70], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 7: even GRS 011, and 3 more"
    given: {a1: 0xbffa266167a9d276, a2: 0x3fecdb32850a53c3, a3: 0xbfecdb32850a53c3, core_state: 0xe000000000}
    run: *run3
    expect: {t: [0xbff1be3dbe33e5da, 0x3ff1be3dbe33e5da, 0xbfe3945403eb7d70, 0x3fe3945403eb7d70], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32)
  tags: [numeric-profile]
  run: frecip.fs a0, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
  cases:
  - name: "FP32: an even subnormal and under half"
    given: {a0: 0x7eca6013}
    expect: {t: [0x50f560], flags: underflow inexact}
  - name: "FP32: an even subnormal and over half"
    given: {a0: 0x7ea0b915}
    expect: {t: [0x65f07b], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and under half"
    given: {a0: 0x7e800001}
    expect: {t: [0x7fffff], flags: underflow inexact}
  - name: "FP32: minus the greatest subnormal and under half"
    given: {a0: 0xfe800001}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32: even GRS 001"
    given: {a0: 0x3f43b792}
    expect: {t: [0x3fa76ce4], flags: inexact}
  - name: "FP32: even GRS 011"
    given: {a0: 0x3f7017fd}
    expect: {t: [0x3f887ae4], flags: inexact}
  - name: "FP32: even GRS 101"
    given: {a0: 0x4048b100}
    expect: {t: [0x3ea3468b], flags: inexact}
  - name: "FP32: even GRS 111"
    given: {a0: 0x3feaa6ba}
    expect: {t: [0x3f0ba541], flags: inexact}
  - name: "FP32: odd GRS 001"
    given: {a0: 0x3f5fc5d8}
    expect: {t: [0x3f926f29], flags: inexact}
  - name: "FP32: odd GRS 011"
    given: {a0: 0x3f8faa0b}
    expect: {t: [0x3f64165f], flags: inexact}
  - name: "FP32: odd GRS 101"
    given: {a0: 0x3fe85188}
    expect: {t: [0x3f0d0c3a], flags: inexact}
  - name: "FP32: odd GRS 111"
    given: {a0: 0x3f38cbcb}
    expect: {t: [0x3fb151de], flags: inexact}
  - name: "FP32: a step past the greatest"
    given: {a0: 0x200000}
  - name: "FP32: minus a step past the greatest"
    given: {a0: 0x80200000}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: out of range"
    given: {a0: 0x214}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32: an even subnormal exactly, and 5 more"
    given: {a0: 0x7f000000, a1: 0xff000000, a2: 0x7e800000, a3: 0xfe800000, a4: 0x3f000000, a5: 0xbf000000}
    run: &run4 frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t; frecip.fs a4, ->u; frecip.fs a5, ->u
    expect: {t: [0x80800000, 0x800000, 0x80400000, 0x400000], u: [0xc0000000, 0x40000000]}
  - name: "FP32: minus an even subnormal and under half, and 1 more"
    given: {a0: 0xfeca6013, a1: 0xfea0b915}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t
    expect: {t: [0x8065f07b, 0x8050f560], flags: underflow inexact}
  - name: "FP32: minus even GRS 001, and 7 more"
    given: {a0: 0xbf43b792, a1: 0xbf7017fd, a2: 0xc048b100, a3: 0xbfeaa6ba, a4: 0xbf5fc5d8, a5: 0xbf8faa0b, a6: 0xbfe85188, a7: 0xbf38cbcb}
    run: &run5 frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t; frecip.fs a4, ->u; frecip.fs a5, ->u; frecip.fs a6, ->u; frecip.fs a7, ->u
    expect: {t: [0xbf0ba541, 0xbea3468b, 0xbf887ae4, 0xbfa76ce4], u: [0xbfb151de, 0xbf0d0c3a, 0xbf64165f, 0xbf926f29], flags: inexact}
  - name: "FP32: minus out of range"
    given: {a0: 0x80000214}
    run: frecip.fs a0, ->t
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: frecip.fs a0, ->t
  cases:
  - name: "FP32, RDN: the greatest subnormal and under half"
    given: {a0: 0x7e800001}
    expect: {t: [0x7fffff], flags: underflow inexact}
  - name: "FP32, RDN: minus the greatest subnormal and under half"
    given: {a0: 0xfe800001}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32, RDN: a step past the greatest"
    given: {a0: 0x200000}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RDN: minus a step past the greatest"
    given: {a0: 0x80200000}
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run5
  cases:
  - name: "FP32, RDN: an even subnormal exactly, and 5 more"
    given: {a0: 0x7f000000, a1: 0xff000000, a2: 0x7e800000, a3: 0xfe800000, a4: 0x3f000000, a5: 0xbf000000}
    run: *run4
    expect: {t: [0x80800000, 0x800000, 0x80400000, 0x400000], u: [0xc0000000, 0x40000000]}
  - name: "FP32, RDN: an even subnormal and under half, and 3 more"
    given: {a0: 0x7eca6013, a1: 0xfeca6013, a2: 0x7ea0b915, a3: 0xfea0b915}
    run: &run6 frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0x8065f07b, 0x65f07a, 0x8050f561, 0x50f560], flags: underflow inexact}
  - name: "FP32, RDN: even GRS 001, and 7 more"
    given: {a0: 0x3f43b792, a1: 0xbf43b792, a2: 0x3f7017fd, a3: 0xbf7017fd, a4: 0x4048b100, a5: 0xc048b100, a6: 0x3feaa6ba, a7: 0xbfeaa6ba}
    expect: {t: [0xbf887ae5, 0x3f887ae4, 0xbfa76ce5, 0x3fa76ce4], u: [0xbf0ba541, 0x3f0ba540, 0xbea3468b, 0x3ea3468a], flags: inexact}
  - name: "FP32, RDN: odd GRS 001, and 7 more"
    given: {a0: 0x3f5fc5d8, a1: 0xbf5fc5d8, a2: 0x3f8faa0b, a3: 0xbf8faa0b, a4: 0x3fe85188, a5: 0xbfe85188, a6: 0x3f38cbcb, a7: 0xbf38cbcb}
    expect: {t: [0xbf641660, 0x3f64165f, 0xbf926f2a, 0x3f926f29], u: [0xbfb151de, 0x3fb151dd, 0xbf0d0c3a, 0x3f0d0c39], flags: inexact}
  - name: "FP32, RDN: out of range, and 1 more"
    given: {a0: 0x214, a1: 0x80000214}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t
    expect: {t: [0xff800000, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: frecip.fs a0, ->t
  cases:
  - name: "FP32, RUP: the greatest subnormal and under half"
    given: {a0: 0x7e800001}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP32, RUP: minus the greatest subnormal and under half"
    given: {a0: 0xfe800001}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RUP: a step past the greatest"
    given: {a0: 0x200000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: minus a step past the greatest"
    given: {a0: 0x80200000}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run5
  cases:
  - name: "FP32, RUP: an even subnormal exactly, and 5 more"
    given: {a0: 0x7f000000, a1: 0xff000000, a2: 0x7e800000, a3: 0xfe800000, a4: 0x3f000000, a5: 0xbf000000}
    run: *run4
    expect: {t: [0x80800000, 0x800000, 0x80400000, 0x400000], u: [0xc0000000, 0x40000000]}
  - name: "FP32, RUP: an even subnormal and under half, and 3 more"
    given: {a0: 0x7eca6013, a1: 0xfeca6013, a2: 0x7ea0b915, a3: 0xfea0b915}
    run: *run6
    expect: {t: [0x8065f07a, 0x65f07b, 0x8050f560, 0x50f561], flags: underflow inexact}
  - name: "FP32, RUP: even GRS 001, and 7 more"
    given: {a0: 0x3f43b792, a1: 0xbf43b792, a2: 0x3f7017fd, a3: 0xbf7017fd, a4: 0x4048b100, a5: 0xc048b100, a6: 0x3feaa6ba, a7: 0xbfeaa6ba}
    expect: {t: [0xbf887ae4, 0x3f887ae5, 0xbfa76ce4, 0x3fa76ce5], u: [0xbf0ba540, 0x3f0ba541, 0xbea3468a, 0x3ea3468b], flags: inexact}
  - name: "FP32, RUP: odd GRS 001, and 7 more"
    given: {a0: 0x3f5fc5d8, a1: 0xbf5fc5d8, a2: 0x3f8faa0b, a3: 0xbf8faa0b, a4: 0x3fe85188, a5: 0xbfe85188, a6: 0x3f38cbcb, a7: 0xbf38cbcb}
    expect: {t: [0xbf64165f, 0x3f641660, 0xbf926f29, 0x3f926f2a], u: [0xbfb151dd, 0x3fb151de, 0xbf0d0c39, 0x3f0d0c3a], flags: inexact}
  - name: "FP32, RUP: out of range, and 1 more"
    given: {a0: 0x214, a1: 0x80000214}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t
    expect: {t: [0xff7fffff, 0x7f800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: frecip.fs a0, ->t
  cases:
  - name: "FP32, RTZ: the greatest subnormal and under half"
    given: {a0: 0x7e800001}
    expect: {t: [0x7fffff], flags: underflow inexact}
  - name: "FP32, RTZ: minus the greatest subnormal and under half"
    given: {a0: 0xfe800001}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: a step past the greatest"
    given: {a0: 0x200000}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RTZ: minus a step past the greatest"
    given: {a0: 0x80200000}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run5
  cases:
  - name: "FP32, RTZ: an even subnormal exactly, and 5 more"
    given: {a0: 0x7f000000, a1: 0xff000000, a2: 0x7e800000, a3: 0xfe800000, a4: 0x3f000000, a5: 0xbf000000}
    run: *run4
    expect: {t: [0x80800000, 0x800000, 0x80400000, 0x400000], u: [0xc0000000, 0x40000000]}
  - name: "FP32, RTZ: an even subnormal and under half, and 3 more"
    given: {a0: 0x7eca6013, a1: 0xfeca6013, a2: 0x7ea0b915, a3: 0xfea0b915}
    run: *run6
    expect: {t: [0x8065f07a, 0x65f07a, 0x8050f560, 0x50f560], flags: underflow inexact}
  - name: "FP32, RTZ: even GRS 001, and 7 more"
    given: {a0: 0x3f43b792, a1: 0xbf43b792, a2: 0x3f7017fd, a3: 0xbf7017fd, a4: 0x4048b100, a5: 0xc048b100, a6: 0x3feaa6ba, a7: 0xbfeaa6ba}
    expect: {t: [0xbf887ae4, 0x3f887ae4, 0xbfa76ce4, 0x3fa76ce4], u: [0xbf0ba540, 0x3f0ba540, 0xbea3468a, 0x3ea3468a], flags: inexact}
  - name: "FP32, RTZ: odd GRS 001, and 7 more"
    given: {a0: 0x3f5fc5d8, a1: 0xbf5fc5d8, a2: 0x3f8faa0b, a3: 0xbf8faa0b, a4: 0x3fe85188, a5: 0xbfe85188, a6: 0x3f38cbcb, a7: 0xbf38cbcb}
    expect: {t: [0xbf64165f, 0x3f64165f, 0xbf926f29, 0x3f926f29], u: [0xbfb151dd, 0x3fb151dd, 0xbf0d0c39, 0x3f0d0c39], flags: inexact}
  - name: "FP32, RTZ: out of range, and 1 more"
    given: {a0: 0x214, a1: 0x80000214}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 4: even GRS 011, and 3 more"
    given: {a0: 0x3f7017fd, a1: 0xbf7017fd, a2: 0x3fe85188, a3: 0xbfe85188, core_state: 0x8000000000}
    run: *run6
    expect: {t: [0xbf0d0c3a, 0x3f0d0c3a, 0xbf887ae4, 0x3f887ae4], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 5: even GRS 011, and 3 more"
    given: {a0: 0x3f7017fd, a1: 0xbf7017fd, a2: 0x3fe85188, a3: 0xbfe85188, core_state: 0xa000000000}
    run: *run6
    expect: {t: [0xbf0d0c3a, 0x3f0d0c3a, 0xbf887ae4, 0x3f887ae4], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 6: even GRS 011, and 3 more"
    given: {a0: 0x3f7017fd, a1: 0xbf7017fd, a2: 0x3fe85188, a3: 0xbfe85188, core_state: 0xc000000000}
    run: *run6
    expect: {t: [0xbf0d0c3a, 0x3f0d0c3a, 0xbf887ae4, 0x3f887ae4], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 7: even GRS 011, and 3 more"
    given: {a0: 0x3f7017fd, a1: 0xbf7017fd, a2: 0x3fe85188, a3: 0xbfe85188, core_state: 0xe000000000}
    run: *run6
    expect: {t: [0xbf0d0c3a, 0x3f0d0c3a, 0xbf887ae4, 0x3f887ae4], core_state: 0xf000000000}
