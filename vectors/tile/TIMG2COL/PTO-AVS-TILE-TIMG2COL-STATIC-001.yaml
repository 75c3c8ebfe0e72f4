id: PTO-AVS-TILE-TIMG2COL-STATIC-001
summary: "TIMG2COL: selector, bindings, attributes"
instruction: TIMG2COL
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: Its selector names the operation, for any hands, registers and PEs
  tags: [version-specific]
  cases:
  - name: the usual registers
    given:
      tiles:
        T#1: {dtype: S16, rows: [15 -54 52 29, -31 12 -37 17], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 10094790134999820206}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 10158 10158 15 -54 | 10158 10158 -31 12}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        N#1: {dtype: S16, pe_mask: 0100, rows: [15 -54 52 29, -31 12 -37 17], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 10094790134999820206}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT N#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 10158 10158 15 -54 | 10158 10158 -31 12}}
- rule: The bundle binds just the operation's operands, in its own way
  tags: [version-specific]
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 2 1 2, 2 1 4 4], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 12323710681328181965}}
    run: BSTART.SFU TIMG2COL, E8M0; C.B.DIMI 0, 0, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0.5 1.5 -1.25 -0.75, -2 3.5 -3 1.75], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 17747965950101984148}}
    run: BSTART.SFU TIMG2COL, TF32; C.B.DIMI 0, 0, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many, in E5M2
    breaks: destination-count
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0.75 1.5 0.5 -3, 1.25 1.75 3.5 2.5], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 8025323647230159986}}
    run: BSTART.SFU TIMG2COL, E5M2; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in FP16
    breaks: destination-count
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-2 0.5 -1.5 3, 1.25 -0.75 2.5 -3.5], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 11960728007097359546}}
    run: BSTART.SFU TIMG2COL, FP16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in S16
    breaks: final-iot-last
    given:
      tiles:
        T#1: {dtype: S16, rows: [-57 -59 36 -38, -29 47 -49 -16], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 589567812364909109}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in E2M3
    breaks: no-shared-binding
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-2 2.5 -1.5 1.75, 1.25 -0.75 0.5 3], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 14667959642425892704}}
    run: BSTART.SFU TIMG2COL, E2M3; C.B.DIMI 0, 0, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U8
    breaks: no-spare-gpr
    given:
      tiles:
        T#1: {dtype: U8, rows: [16 54 32 48, 12 52 53 45], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 17966821232651898492}}
    run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in BF16
    breaks: no-gpr-destination
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-1.75 -3.5 0.5 1.25, 1.5 -2.5 -3 2], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 9187299113011700094}}
    run: BSTART.SFU TIMG2COL, BF16; C.B.DIMI 0, 0, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  tags: [version-specific]
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [22 20 56 41, 28 51 14 40], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 17589140327035344610}}
    run: BSTART.SFU TIMG2COL, U16; B.DATR ND2ZN, Zero; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a type, in S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [9 3 25 -32, 42 12 -55 17], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 12564822461471746741}}
    run: BSTART.SFU TIMG2COL, S8; B.DATR S8, Zero; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a padding, in E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 1 4 2, 1 2 2 0.5], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 10698897134097165219}}
    run: BSTART.SFU TIMG2COL, E8M0; B.DATR Max; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [57 7 5 9, 27 53 35 24], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6008520697522108953}}
    run: BSTART.SFU TIMG2COL, U32; B.DATR Zero, LE; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-3 1.25 -0.75 -2.5, -2 3.5 1.75 -1.5], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6973000367850672713}}
    run: BSTART.SFU TIMG2COL, E4M3; B.DATR Zero, RTO; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.75 0.5 -2.5 -1.25, 3 -1.75 3.5 2], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 3000430855900640202}}
    run: BSTART.SFU TIMG2COL, E2M3; B.DATR Zero, sat; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.25 -1.75 -2 -2.5, 0.75 1.5 -0.5 -3.5], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 12894131625118714566}}
    run: BSTART.SFU TIMG2COL, FP32; B.DATR Zero, canonicalize; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
