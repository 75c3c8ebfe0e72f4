id: PTO-AVS-FSU-FADD-EXEC-001
summary: "FADD: datapath"
instruction: FADD
origin: avs fill, with the model's results
run: |
  fadd.fd a0, a1, ->t
  fadd.fd a2, a3, ->t
  fadd.fd a4, a5, ->t
  fadd.fd a6, a7, ->t
  fadd.fd ra, s0, ->u
  fadd.fd s1, s2, ->u
  fadd.fd s3, s4, ->u
  fadd.fd s5, s6, ->u
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: drawn 1, and 7 more"
    given: {a0: 0xc03d63cafad4c167, a1: 0xc01b05509e3e7051, a2: 0x404d6ff9299e077b, a3: 0xbffaf68a6abe06da, a4: 0xc03d2ddc31308cf0, a5: 0xbffe4769ef5d822a, a6: 0x3c5c7c3a2bd1e479, a7: 0x439ca1256defeab9, ra: 0x3c4726f114ec8695, s0: 0xc38331484a310507, s1: 0xbe378d076d2e4931, s2: 0xc1ba76d84eda9f0d, s3: 0x3e2665b80270a357, s4: 0xc1ae44a20d8bfa3b, s5: 0xbe2ae5e869d7341b, s6: 0xc198a212327a1677}
    expect: {t: [0x439ca1256defeab9, 0xc03f1252d0266513, 0x404c9844d6481744, 0xc042128f91322ebe], u: [0xc198a212327a1677, 0xc1ae44a20d8bfa3b, 0xc1ba76d84eda9f0d, 0xc38331484a310507], flags: inexact}
  - name: "FP64: unlike signs, -55 places apart, and 7 more"
    given: {a0: 0x3e2c3858c0ba1f63, a1: 0xc19f38e4a13bcf7d, a2: 0x3e500c99557303bb, a3: 0x41bf326a3d5f4ff9, a4: 0x3e3bc358fdc40c8f, a5: 0xc19540b0b074a021, a6: 0x3e31335a76e93223, a7: 0x418a475ef7f4eee9, ra: 0xbe4de5d63913c99f, s0: 0x4193b4f8803399b7, s1: 0x3e65742cfe1761d5, s2: 0x41a2856233ee2a7b, s3: 0x3e6e93e39fe0e643, s4: 0xc1abeed58e2c13c1, s5: 0xbe57dbad155f80cf, s6: 0xc18ae565b7d39fb5}
    expect: {t: [0x418a475ef7f4eeea, 0xc19540b0b074a021, 0x41bf326a3d5f4ff9, 0xc19f38e4a13bcf7d], u: [0xc18ae565b7d39fb8, 0xc1abeed58e2c13bf, 0x41a2856233ee2a7c, 0x4193b4f8803399b6], flags: inexact}
  - name: "FP64: unlike signs, -51 places apart, and 7 more"
    given: {a0: 0xbe4bd024d111018b, a1: 0x41709f896ddcaee7, a2: 0xbe5f7e8d6235d99b, a3: 0xc1767c28c362d663, a4: 0x3e7996c8adc4432d, a5: 0xc19aaf411ff19b73, a6: 0x3e77eaa628cbe1fd, a7: 0x4184a63066dfefc9, ra: 0x3e6503bae1fc0d29, s0: 0xc17474fbb394e413, s1: 0x3e666bf4849f2d61, s2: 0x416cf3ea8578cec9, s3: 0x3e767a81e8d541c3, s4: 0xc171ef6e6bfb70db, s5: 0xbe618385aaf47583, s6: 0xc15a7702f8addcc3}
    expect: {t: [0x4184a63066dfefd5, 0xc19aaf411ff19b6d, 0xc1767c28c362d66b, 0x41709f896ddcaee4], u: [0xc15a7702f8addce6, 0xc171ef6e6bfb70c5, 0x416cf3ea8578cedf, 0xc17474fbb394e408], flags: inexact}
  - name: "FP64: unlike signs, -47 places apart, and 7 more"
    given: {a0: 0xbe8d85b6bc02b6c3, a1: 0x41779468425ec7fb, a2: 0xbe9c5a1637e1f2b1, a3: 0xc17a9113ba91ce01, a4: 0x3e9603ec5709fa41, a5: 0xc17dd4c00081d8b9, a6: 0x3e93d4765c4365cd, a7: 0x416ab4eb8381a8fd, ra: 0xbe898925a516bb49, s0: 0x415bf771775e9aeb, s1: 0x3e855819cf6e1105, s2: 0x4142ebe6a1df6c5b, s3: 0xbeab7ed638606ddb, s4: 0x41671549b730c5d3, s5: 0xbeac85f66e5df08d, s6: 0xc15bdaf289b1a66f}
    expect: {t: [0x416ab4eb8381a99c, 0xc17dd4c00081d861, 0xc17a9113ba91ce72, 0x41779468425ec7c0], u: [0xc15bdaf289b1aa00, 0x41671549b730c41b, 0x4142ebe6a1df6db1, 0x415bf771775e9a1f], flags: inexact}
  - name: "FP64: unlike signs, -43 places apart, and 7 more"
    given: {a0: 0x3ea127d61ca6d825, a1: 0xc1590ef9c418f189, a2: 0xbeb0774a9761b907, a3: 0xc15ca811cbf8d503, a4: 0x3e93a6dc1e29631d, a5: 0xc13c638dc3e61a33, a6: 0x3e9772296601a4d5, a7: 0x412e60607944a625, ra: 0xbebdccd7c5524b53, s0: 0x414c8fbb3f79f2e9, s1: 0x3eb33523d975507d, s2: 0x41390e3000579eb9, s3: 0x3eb3312276fcdf23, s4: 0xc135f2c07c92398f, s5: 0x3ea3b6dc2cf98003, s6: 0x411401fd8c14af2d}
    expect: {t: [0x412e60607944b1de, 0xc13c638dc3e61549, 0xc15ca811cbf8d921, 0xc1590ef9c418ef64], u: [0x411401fd8c14d69b, 0xc135f2c07c92265e, 0x41390e300057b1ee, 0x414c8fbb3f79e403], flags: inexact}
  - name: "FP64: unlike signs, -39 places apart, and 7 more"
    given: {a0: 0xbea02e40574979b9, a1: 0x411f7c05c9134665, a2: 0xbebf6f2e59f9a2f7, a3: 0xc11d5030a54842f9, a4: 0x3edb828230b635db, a5: 0xc13b318d90ed357f, a6: 0xbecdbc38b339ff9b, a7: 0xc119e4e63d202959, ra: 0xbec87784555ab665, s0: 0x411debd9e7f1a43d, s1: 0x3eeb3cd70b69fcef, s2: 0x4123adfc1822b831, s3: 0x3edba333a41c2861, s4: 0xc116105bcbee6faf, s5: 0xbee0e090d479b441, s6: 0xc116ba1c0c99bfff}
    expect: {t: [0xc119e4e63d21173b, 0xc13b318d90ecc775, 0xc11d5030a548c0b6, 0x411f7c05c9132608], u: [0xc116ba1c0c9bdc11, 0xc116105bcbecb57c, 0x4123adfc18246bfe, 0x411debd9e7f0e081], flags: inexact}
  - name: "FP64: unlike signs, -35 places apart, and 7 more"
    given: {a0: 0x3edc5998ea723a49, a1: 0xc10629fc1730a593, a2: 0xbed7fae35a0bd0e5, a3: 0xc0fd3930c2d0287d, a4: 0x3efd326839755c71, a5: 0xc110ecafd5557fb1, a6: 0xbee868ebe3e17c75, a7: 0xc0f1fd03b53e46b3, ra: 0xbef95d1b23d89acf, s0: 0x4103dac8e9329ad3, s1: 0x3ef9bba1099bdcef, s2: 0x40fdf9625bd322b3, s3: 0xbf00bfce69013fd7, s4: 0x4108c103b6192a49, s5: 0x3eee98bed33bd859, s6: 0x40dea9d24d3ecfa7}
    expect: {t: [0xc0f1fd03b54a7b29, 0xc110ecafd54e3317, 0xc0fd3930c2d62736, 0xc10629fc172d1a60], u: [0x40dea9d24d7c0125, 0x4108c103b6086a7b, 0x40fdf9625becde54, 0x4103dac8e925ec45], flags: inexact}
  - name: "FP64: unlike signs, -31 places apart, and 7 more"
    given: {a0: 0x3ee067490a50b7a3, a1: 0xc0de03a05ef675a5, a2: 0xbef3ddee799ef81d, a3: 0xc0d0e64d0e5f5687, a4: 0xbef52f35c5ae6d83, a5: 0x40d76f94514f9669, a6: 0xbf091dd1bc204931, a7: 0xc0d0d19d87ba25bf, ra: 0x3f1436c2027b99c7, s0: 0xc0e39d95347fe18d, s1: 0xbf0127a1158c1929, s2: 0xc0ca168ea463ce2d, s3: 0x3f2f72c5b3eb4a2b, s4: 0xc0e9b24749329803, s5: 0xbf22b12fd5df363f, s6: 0xc0d38bd6b5a832cd}
    expect: {t: [0xc0d0d19d8883144d, 0x40d76f9450fad992, 0xc0d0e64d0eaece41, 0xc0de03a05ed5a713], u: [0xc0d38bd6b7fe58c8, 0xc0e9b247473b6ba8, 0xc0ca168ea576483e, 0xc0e39d9533de2b7d], flags: inexact}
  - name: "FP64: unlike signs, -27 places apart, and 7 more"
    given: {a0: 0x3f1e703dcc0e2f05, a1: 0xc0c4534d69e980db, a2: 0x3f2bfe1fa0d63529, a3: 0x40cb7ad38c5e1fcb, a4: 0x3f331350e9db8f77, a5: 0xc0d3188068bf6c09, a6: 0x3f1074e432fb93c5, a7: 0x40a32b0683892413, ra: 0xbf244cd383e81869, s0: 0x40bfcf1528bdc8b9, s1: 0x3f2fff0afea2beab, s2: 0x40adffcc0eed8829, s3: 0xbf3d6ff9deb3550b, s4: 0x40b6fe754bc64263, s5: 0x3f427a0aff596809, s6: 0x40b93face570d035}
    expect: {t: [0x40a32b068bc3962c, 0xc0d3188063fa97cf, 0x40cb7ad3935da7b3, 0xc0c4534d661b7921], u: [0x40b93fad0a64e634, 0x40b6fe752e564884, 0x40adffcc2eec9328, 0x40bfcf151e975ef7], flags: inexact}
  - name: "FP64: unlike signs, -23 places apart, and 7 more"
    given: {a0: 0xbf2aef5e1c997607, a1: 0x4099252f7af978e1, a2: 0x3f4f3c847d88d433, a3: 0x40accc291787f907, a4: 0xbf416e8d554b0411, a5: 0x40a30911137c3dcb, a6: 0x3f549d3c4e86b45d, a7: 0x40ab5ec0a3a20643, ra: 0x3f40edc42c8591cb, s0: 0xc0900198cb46da29, s1: 0xbf61611bad144ab3, s2: 0xc0a9862c0542945f, s3: 0xbf63b652cba29627, s4: 0x40a20a687d3da25d, s5: 0xbf6886c42ada0101, s6: 0xc0977e9555ef8b57}
    expect: {t: [0x40ab5ec1488be8b7, 0x40a30910cdc20876, 0x40accc29947a0afd, 0x4099252f451abca8], u: [0xc0977e9866c810b2, 0x40a20a6741d875a3, 0xc0a9862d1b544f30, 0xc090019843d8b8c5], flags: inexact}
  - name: "FP64: unlike signs, -19 places apart, and 7 more"
    given: {a0: 0x3f4db3e500a5984f, a1: 0xc073b9df5b33deb1, a2: 0x3f572ed6835b1267, a3: 0x4075c6c43415b969, a4: 0x3f79b92ebe4beb3f, a5: 0xc098d4b2f39d4a0d, a6: 0x3f5813b9500c3381, a7: 0x406171b1beced6eb, ra: 0xbf622a438407b633, s0: 0x407083780d934f59, s1: 0x3f73db832ff6a069, s2: 0x40726fe43f8082ed, s3: 0xbf8b33a99d145a55, s4: 0x40838f9f5fdf197b, s5: 0xbf83171eb3930369, s6: 0xc074051589373bf5}
    expect: {t: [0x406171bdc8ab7ef1, 0xc098d4ac85519a7a, 0x4075c6c9ffcb5a40, 0xc073b9dba4b73e9c], u: [0xc074053bb774a31b, 0x40838f842c357c67, 0x40726ff81b03b2e4, 0x4070836ef8718d55], flags: inexact}
  - name: "FP64: unlike signs, -15 places apart, and 7 more"
    given: {a0: 0xbf77087925629839, a1: 0x40633fdefad59e71, a2: 0x3f967da7daa06f7d, a3: 0x407ab9ff62d95e05, a4: 0xbf886d198bdf5a4d, a5: 0x406373489ed92ff1, a6: 0x3f901925a6e150f3, a7: 0x406d633089ce4073, ra: 0xbf928c12eb65e305, s0: 0x40659fce52986d65, s1: 0x3f82f78cfdd2a057, s2: 0x4046d8fd0f4681a7, s3: 0xbf9f3eb67ec4fceb, s4: 0x405a323894ff0aeb, s5: 0xbfa7ab5627f8a9bf, s6: 0xc05c185f116fd963}
    expect: {t: [0x406d63b152fb777e, 0x406372e6ea730074, 0x407aba595978c887, 0x40633fb0e9e353ac], u: [0xc05c1b547c34d878, 0x405a3044a9971e9b, 0x4046da2c88165ed1, 0x40659f39f2011236], flags: inexact}
  - name: "FP64: unlike signs, -11 places apart, and 7 more"
    given: {a0: 0xbf9915daf9f2fca5, a1: 0x404734a0c8baeb4b, a2: 0xbfb5e716a11dbf5f, a3: 0xc0525150869a3d3b, a4: 0x3f9c4f69668dde67, a5: 0xc03fb3111fda5f03, a6: 0x3fa610ef6cca5981, a7: 0x40365969a4c403a1, ra: 0xbfb1124cfb7c67bb, s0: 0x404fb220121e7ecd, s1: 0x3fc574b0d5d6285d, s2: 0x404bb79a259dd603, s3: 0x3fb5782931e6d2a7, s4: 0xc032d9cdd9bb5fab, s5: 0x3fcd907d5ddb98fd, s6: 0x4032659be00fd6f5}
    expect: {t: [0x403664721c7a68ce, 0xc03fabfd4580bb8b, 0xc05256ca4c4284ab, 0x4047317e0d5baceb], u: [0x4032a0bcdacb8e27, 0xc032c455b08978d8, 0x404bcd0ed673ac2b, 0x404fa996eba0c099], flags: inexact}
  - name: "FP64: unlike signs, -7 places apart, and 7 more"
    given: {a0: 0xbfaa305d80415b5b, a1: 0x401a3fd4e5a1779b, a2: 0x3fcfa9a098386369, a3: 0x4026785fa2f2d9f5, a4: 0xbfcf02d3cc705df3, a5: 0x4025911f2bad4219, a6: 0xbfbaa1f85d4b538b, a7: 0xc0084063aea0528f, ra: 0xbfd2e5cec1e51077, s0: 0x402d055df0095003, s1: 0x3fd9bda5615f814b, s2: 0x4012216a9b1f791d, s3: 0xbfe323804b4806f3, s4: 0x40294addf4d6afdf, s5: 0xbfebb50767a30dc1, s6: 0xc018fff39ea1d15b}
    expect: {t: [0xc0091573718aad2b, 0x40251513dc7b80a1, 0x4026f7062553bb83, 0x401a0b742aa0f4e4], u: [0xc01c76948b963313, 0x402818a5f0222f70, 0x4013bd44f1357132, 0x402c6e2f79fa277f], flags: inexact}
  - name: "FP64: unlike signs, -3 places apart, and 7 more"
    given: {a0: 0x3fc984b739c07419, a1: 0xbff2a2fa9e62d8d7, a2: 0xbff79f2fe1c79415, a3: 0xc01c0c72e572e3fd, a4: 0xbfe1810ea8545367, a5: 0x400b069042123e43, a6: 0x3fdf5bfc34113895, a7: 0x3febf6f5cdb62f41, ra: 0x3ff5083ac125fb1b, s0: 0x3fe82afa59179ac1, s1: 0xbfea49cec2e6ee91, s2: 0x3fd15462779fdb15, s3: 0x3ffb4d814e7e805d, s4: 0x3fd4e65106fb860b, s5: 0x4002864b3cc23b65, s6: 0xbfe82672f114f5e1}
    expect: {t: [0x3ff5d279f3df65c6, 0x4006a64c97fd2969, 0xc020fa1f6ef26481, 0xbfeee4c76e5594a8], u: [0x3ff8f95d00f9fbda, 0x4000438ac81eb0f0, 0xbfe19f9d87170106, 0x40008edbf6d8e43e], flags: inexact}
  - name: "FP64: like signs, 3 places apart, and 7 more"
    given: {a0: 0x3ff5affe124f7085, a1: 0x3fc0d1d10497d31d, a2: 0xc015f73b75d27179, a3: 0x3fe521d2e57f2117, a4: 0x400f4154a2d93f6d, a5: 0x3fc4a116e8680de5, a6: 0xc016d44c55099c23, a7: 0x3fded4e5426546ab, ra: 0x400093bdbf2c8767, s0: 0x3fba495759a8ff3d, s1: 0xc02ede8e1473eec7, s2: 0x3fdf28dd0342dcf7, s3: 0xc017579a75bb08df, s4: 0xbfba28e872cf7f97, s5: 0x401044107db307f9, s6: 0xbfbae31ecb258993}
    expect: {t: [0xc014e6fe00e347b8, 0x401045b308afe026, 0xc013530119228d56, 0x3ff7ca3832e26ae9], u: [0x400fb108050ce3a5, 0xc017c03e178646dd, 0xc02de5472c59d7df, 0x4001660879f9cf61], flags: inexact}
  - name: "FP64: like signs, 7 places apart, and 7 more"
    given: {a0: 0x40211bde5e809947, a1: 0x3fbf559f3911288b, a2: 0x403e8a3e2abb8dab, a3: 0xbfc27e2fa6c0b6e7, a4: 0x402f7e9af4fc00bd, a5: 0x3faef00b726957b7, a6: 0xc031796154ea4d7d, a7: 0x3fb54d2a6ab0945d, ra: 0xc022564e26d07247, s0: 0xbf940d62e3f5aec1, s1: 0xc0371a222e80e383, s2: 0x3fa41d1233bf6d31, s3: 0xc03f53e9dc2f39c7, s4: 0xbf9840a12cfc8c6d, s5: 0xc03c087c19395eb9, s6: 0x3f9d114f443428f1}
    expect: {t: [0xc03164142a7f9ce9, 0x402f9d8b006e6a15, 0x403e6541cb6e0c3d, 0x40215a899cf2bb98], u: [0xc03c0137c56851af, 0xc03f59fa047a78ea, 0xc0371013a56703cc, 0xc0226054d8426d1e], flags: inexact}
  - name: "FP64: like signs, 11 places apart, and 7 more"
    given: {a0: 0xc03a0887f08b9ee9, a1: 0xbf8495e7de388fb1, a2: 0x40576a03658c2ae9, a3: 0xbfa12620a038056f, a4: 0xc0646b01b9b8d28b, a5: 0xbfa9081f9a5bff71, a6: 0xc0630b216c881891, a7: 0x3fa3bedf16506f6b, ra: 0xc0550627dd3a50e3, s0: 0xbf884a07123f2d35, s1: 0xc055f9b172249df3, s2: 0x3f8d2603213c98e7, s3: 0x405d4294da1973c5, s4: 0x3f79fe5f0f889e1f, s5: 0xc06946e05237a8af, s6: 0x3f84febd7ec55a5f}
    expect: {t: [0xc06309e57e96b38a, 0xc0646c923bb2784b, 0x405767dea17823e8, 0xc03a0b1aad8765fb], u: [0xc069468c5741ad9a, 0x405d42fcd395b1e7, 0xc055f8c8420b940e, 0xc05506ea2d72e2dc], flags: inexact}
  - name: "FP64: like signs, 15 places apart, and 7 more"
    given: {a0: 0xc0612c3756536297, a1: 0xbf7425408eac8ad5, a2: 0xc077ea576821debb, a3: 0x3f8e0da204f8d6b7, a4: 0xc08dba7fed9d4c01, a5: 0xbf87febb67a4852f, a6: 0xc08ae26e220309c9, a7: 0x3f8c6ca7347e6e81, ra: 0x408d4d039e42bb85, s0: 0x3f74f77d0b87508f, s1: 0x4070855657838df3, s2: 0xbf6e39d47cb5e839, s3: 0x409bdae124a8f199, s4: 0x3f7a3ec70f5a0bd5, s5: 0xc08639876ac05a23, s6: 0x3f6501497ea1824b}
    expect: {t: [0xc08ae251b55bd54b, 0xc08dba97ec58b3a6, 0xc077ea1b4cddd4c9, 0xc0612c5fa0d47ff0], u: [0xc08639822a6dfa7b, 0x409bdae7b45ab570, 0x407085473a994f98, 0x408d4d0e1a014149], flags: inexact}
  - name: "FP64: like signs, 19 places apart, and 7 more"
    given: {a0: 0x409bd67abe39c0a9, a1: 0x3f668605ff2579a7, a2: 0x40851495dd31fab7, a3: 0xbf5209c450462dd7, a4: 0x40ae1d1dad2fe68f, a5: 0x3f646fa487ae276f, a6: 0x408c7ef8d6151a2b, a7: 0xbf44d4aac8061083, ra: 0xc0aa3e652e8d4ad7, s0: 0xbf5581bcb6db90c7, s1: 0xc08b7d222f139b41, s2: 0x3f3460400ce6fc89, s3: 0x40bd42904488e911, s4: 0x3f50a0548829313d, s5: 0xc0a5c390d0d27ed7, s6: 0x3f40952525bbb2a7}
    expect: {t: [0x408c7ef788ca6dab, 0x40ae1d1ef42a2f0a, 0x408514939bf970ae, 0x409bd67d8efa808e], u: [0xc0a5c3908e7dea40, 0x40bd4290870a3b32, 0xc08b7d218c119ada, 0xc0aa3e65da9b308e], flags: inexact}
  - name: "FP64: like signs, 23 places apart, and 7 more"
    given: {a0: 0x40b4af0a22927547, a1: 0x3f41ac8e19acc66d, a2: 0xc0a2d540e89a6b73, a3: 0x3f39e2eac94b90a5, a4: 0xc0bf321caccc4587, a5: 0xbf3d5521fd0880a3, a6: 0xc0b207e16d2fe657, a7: 0x3f3cf2d3a218460d, ra: 0xc0ac5bde45d1f159, s0: 0xbf11a7ea11099c4b, s1: 0x40b8fcdaa8e6908b, s2: 0xbf29634c3ad66889, s3: 0xc0b10ec1ba50dd45, s4: 0xbf14e75369061985, s5: 0xc0bfe13b05055019, s6: 0x3f1ad4e16f34ffb3}
    expect: {t: [0xc0b207e1503d12b5, 0xc0bf321cca216784, 0xc0a2d540b4d495e0, 0x40b4af0a45eb917a], u: [0xc0bfe13afe5017bd, 0xc0b10ec1bf8ab21f, 0x40b8fcda9c34ea6e, 0xc0ac5bde4ea5e662], flags: inexact}
  - name: "FP64: like signs, 27 places apart, and 7 more"
    given: {a0: 0xc0c1542677b9d5a3, a1: 0xbf14e7c8dc013f67, a2: 0x40cb405b1d503f25, a3: 0xbf14bf0c8ce7b7f3, a4: 0xc0cce44fe2f89905, a5: 0xbf0eb3b44f291b6b, a6: 0xc0ce15b4cf9f39d3, a7: 0x3f01dbd5e5219665, ra: 0x40c30e6135e34887, s0: 0x3ef10ff20026fcd9, s1: 0x40d74503d86a0ecf, s2: 0xbf092eeffb7d3cb5, s3: 0xc0dc85a4ff500c07, s4: 0xbef92d288efe96ef, s5: 0xc0df63b5e859e65b, s6: 0x3eff7cc3b23f08f1}
    expect: {t: [0xc0ce15b4ce817c75, 0xc0cce44fe4e3d44a, 0x40cb405b1ab85d93, 0xc0c154267a56cebf], u: [0xc0df63b5e7dbf34c, 0xc0dc85a4ffb4c0a9, 0x40d74503d7a0974f, 0x40c30e61366bc817], flags: inexact}
  - name: "FP64: like signs, 31 places apart, and 7 more"
    given: {a0: 0x40eb45062bb6f815, a1: 0x3ef333e1fbc4d93d, a2: 0x40df86826573c245, a3: 0xbee6643244912b85, a4: 0xc10ba26f914cdbe5, a5: 0xbf0b20c52c24e75f, a6: 0xc0ee080e7291cedd, a7: 0x3eeadbc20c9c735f, ra: 0x40ed47648485dadf, s0: 0x3ed1aef2b6b1b99f, s1: 0x40ff13b0bb0bde8d, s2: 0xbeee5e2c02454ee3, s3: 0x4100c93bf4cc70dd, s4: 0x3eef733e7922b3cf, s5: 0x40f2f98071efb73d, s6: 0xbed5db1de15ce5c9}
    expect: {t: [0xc0ee080e7276f31b, 0xc10ba26f9167fcaa, 0x40df86826546f9e0, 0x40eb45062bdd5fd9], u: [0x40f2f98071ea4076, 0x4100c93bf4d44dad, 0x40ff13b0bafcaf77, 0x40ed4764848eb258], flags: inexact}
  - name: "FP64: like signs, 35 places apart, and 7 more"
    given: {a0: 0x40fdf3de8d83fb2d, a1: 0x3ec3f38d17f501df, a2: 0xc118c5e27a1210c1, a3: 0x3ee1b858cb6eaa4d, a4: 0xc10bda498f65b513, a5: 0xbec92efc601932cf, a6: 0xc117cfe08a1cd505, a7: 0x3eda3f255e85243b, ra: 0xc119f905ff0a909b, s0: 0xbecb41b34e572c59, s1: 0xc11a451f9122d63b, s2: 0x3ec0924c485d8677, s3: 0x411c93fe6e92f041, s4: 0x3eba84a19239ff19, s5: 0xc114ef8116aa5eaf, s6: 0x3ebffb3946204055}
    expect: {t: [0xc117cfe08a1b3113, 0xc10bda498f674803, 0xc118c5e27a0fd9b6, 0x40fdf3de8d86799f], u: [0xc114ef8116a9dec2, 0x411c93fe6e935a54, 0xc11a451f912251a9, 0xc119f905ff0b6aa9], flags: inexact}
  - name: "FP64: like signs, 39 places apart, and 7 more"
    given: {a0: 0xc1397031fed8907b, a1: 0xbec36a7805049f0b, a2: 0xc133c263d689e071, a3: 0x3ecb2f95fa6097bb, a4: 0xc139ec748060896b, a5: 0xbeb023fe9b6e0e25, a6: 0x41232833a482c24b, a7: 0xbea2a37e7505e513, ra: 0x4140928b10478d01, s0: 0x3ebedf65401f9ee5, s1: 0x412eb40a27543ab7, s2: 0xbe903d1b04053b15, s3: 0x415265138a1ada23, s4: 0x3ebfc24f130f9365, s5: 0xc130d9edd9101783, s6: 0x3e90f52b1970acdf}
    expect: {t: [0x41232833a482afa8, 0xc139ec748060998f, 0xc133c263d689aa12, 0xc1397031fed8b750], u: [0xc130d9edd9101346, 0x415265138a1ae214, 0x412eb40a27543298, 0x4140928b10479c71], flags: inexact}
  - name: "FP64: like signs, 43 places apart, and 7 more"
    given: {a0: 0x413c06b7c7de30c5, a1: 0x3e89205b7b70d1f5, a2: 0x415181e78555b8eb, a3: 0xbea5b2a2d277ae6b, a4: 0x4147b5a2da1e36a9, a5: 0x3e8c91223998d825, a6: 0xc1462e8d125d62d9, a7: 0x3e8306206b600a49, ra: 0x4161cd05ecc21d39, s0: 0x3e96a9f584ec131f, s1: 0xc168e0ff807e01f3, s2: 0x3e948c6082cb2173, s3: 0x415f0aef0e8fc40d, s4: 0x3e73edf31962fdad, s5: 0xc17b66b296712f0f, s6: 0x3e99a59505477c47}
    expect: {t: [0xc1462e8d125d61a9, 0x4147b5a2da1e3872, 0x415181e78555b635, 0x413c06b7c7de33e9], u: [0xc17b66b296712ea8, 0x415f0aef0e8fc45d, 0xc168e0ff807e014f, 0x4161cd05ecc21dee], flags: inexact}
  - name: "FP64: like signs, 47 places apart, and 7 more"
    given: {a0: 0xc16f2bfd40ff9d55, a1: 0xbe780998f2bf28b7, a2: 0xc17a4929fd1e2a8f, a3: 0x3e8e32da165aa163, a4: 0xc1787b5583798845, a5: 0xbe70f19f048c03ed, a6: 0xc16c4e48ea6aad6b, a7: 0x3e6773daf23473c9, ra: 0x418bb43c43965991, s0: 0x3e7f7e67445730d3, s1: 0xc18450983cd02603, s2: 0x3e73bee9160482bf, s3: 0x418af0cc2ce7d103, s4: 0x3e60459116db5e31, s5: 0xc1914c996c1ed36f, s6: 0x3e7837732bfeb0f9}
    expect: {t: [0xc16c4e48ea6aad54, 0xc1787b5583798856, 0xc17a4929fd1e2a53, 0xc16f2bfd40ff9d85], u: [0xc1914c996c1ed369, 0x418af0cc2ce7d107, 0xc18450983cd025f9, 0x418bb43c439659a1], flags: inexact}
  - name: "FP64: like signs, 51 places apart, and 7 more"
    given: {a0: 0xc19a5a4586e03b43, a1: 0xbe604ef49ddc9387, a2: 0x419275268975b781, a3: 0xbe6a938b148ec439, a4: 0x41996129b864b201, a5: 0x3e5b9a9d3107bc1d, a6: 0xc1aff6fd23a1b49b, a7: 0x3e697d2c3a42cdc9, ra: 0xc1870085c041e38d, s0: 0xbe3607d0c181c117, s1: 0x418239093df479d7, s2: 0xbe368928319d8fd5, s3: 0xc19ded79c9612f81, s4: 0xbe3e3b3257c39019, s5: 0x41bba6dd9ba4d017, s6: 0xbe5724c088f1ce83}
    expect: {t: [0xc1aff6fd23a1b499, 0x41996129b864b203, 0x419275268975b77e, 0xc19a5a4586e03b45], u: [0x41bba6dd9ba4d017, 0xc19ded79c9612f81, 0x418239093df479d6, 0xc1870085c041e38e], flags: inexact}
  - name: "FP64: like signs, 55 places apart, and 7 more"
    given: {a0: 0xc1a5a56bdbc22547, a1: 0xbe344571e422ecd5, a2: 0xc1a94a5d01c42ad1, a3: 0x3e37e6933d8da305, a4: 0xc1aab01754f9a2bf, a5: 0xbe29d12722e4a63f, a6: 0xc1b5c21167216c63, a7: 0x3e321a9af300e6bb, ra: 0xc3af467d439a695f, s0: 0xbc6a516d7af29571, s1: 0x439dd35754b559a5, s2: 0xbc5e198acb7e110f, s3: 0x400bbdb1a185547e, s4: 0x3cb8000000000000, s5: 0x401a38266361849a, s6: 0x3cc4000000000000}
    expect: {t: [0xc1b5c21167216c63, 0xc1aab01754f9a2bf, 0xc1a94a5d01c42ad1, 0xc1a5a56bdbc22547], u: [0x401a38266361849b, 0x400bbdb1a185547f, 0x439dd35754b559a5, 0xc3af467d439a695f], flags: inexact}
  - name: "FP64: a tie but for a bit 3 below, and 7 more"
    given: {a0: 0xc02722e5f098b91e, a1: 0xbcd2000000000000, a2: 0x403293dd9e86f17a, a3: 0x3ce1000000000000, a4: 0xc04105e835a7c3c6, a5: 0xbcf0800000000000, a6: 0xc057539f48ff01aa, a7: 0xbd00400000000000, ra: 0x406c207b4f6c2b56, s0: 0x3d10200000000000, s1: 0x4074ed68a06c380a, s2: 0x3d20100000000000, s3: 0x408c5df564779586, s4: 0x3d30080000000000, s5: 0xc09c79881c2ca5e2, s6: 0xbd40040000000000}
    expect: {t: [0xc057539f48ff01ab, 0xc04105e835a7c3c7, 0x403293dd9e86f17b, 0xc02722e5f098b91f], u: [0xc09c79881c2ca5e3, 0x408c5df564779587, 0x4074ed68a06c380b, 0x406c207b4f6c2b57], flags: inexact}
  - name: "FP64: a tie but for a bit 11 below, and 7 more"
    given: {a0: 0xc0a0d7318ffec4ae, a1: 0xbd50020000000000, a2: 0xc0b0fd409fb0332a, a3: 0xbd60010000000000, a4: 0x40c28c1ae8fde992, a5: 0x3d70008000000000, a6: 0x40d0eaaa8b496c9a, a7: 0x3d80004000000000, ra: 0x40e81e8b77b26fb2, s0: 0x3d90002000000000, s1: 0xc0f7e5c019db75ea, s2: 0xbda0001000000000, s3: 0xc10deff3523027aa, s4: 0xbdb0000800000000, s5: 0x41172afc84863952, s6: 0x3dc0000400000000}
    expect: {t: [0x40d0eaaa8b496c9b, 0x40c28c1ae8fde993, 0xc0b0fd409fb0332b, 0xc0a0d7318ffec4af], u: [0x41172afc84863953, 0xc10deff3523027ab, 0xc0f7e5c019db75eb, 0x40e81e8b77b26fb3], flags: inexact}
  - name: "FP64: a tie but for a bit 19 below, and 7 more"
    given: {a0: 0xc12a3d4efd91ab82, a1: 0xbdd0000200000000, a2: 0xc135c4a14f85e8aa, a3: 0xbde0000100000000, a4: 0xc14847ed94d6335a, a5: 0xbdf0000080000000, a6: 0x4158fa53ab6ee80a, a7: 0x3e00000040000000, ra: 0xc16b26cffd0e8942, s0: 0xbe10000020000000, s1: 0xc17c0822dcbfff1e, s2: 0xbe20000010000000, s3: 0x4187e17be7be4706, s4: 0x3e30000008000000, s5: 0x4192fa5ce4294236, s6: 0x3e40000004000000}
    expect: {t: [0x4158fa53ab6ee80b, 0xc14847ed94d6335b, 0xc135c4a14f85e8ab, 0xc12a3d4efd91ab83], u: [0x4192fa5ce4294237, 0x4187e17be7be4707, 0xc17c0822dcbfff1f, 0xc16b26cffd0e8943], flags: inexact}
  - name: "FP64: a tie but for a bit 27 below, and 7 more"
    given: {a0: 0xc1a63ef4045f0dde, a1: 0xbe50000002000000, a2: 0x41b19f5f1b1f2f4a, a3: 0x3e60000001000000, a4: 0xc1c8409fe071472a, a5: 0xbe70000000800000, a6: 0x41d97a34c51aa9e2, a7: 0x3e80000000400000, ra: 0xc1e6489208e9ce0a, s0: 0xbe90000000200000, s1: 0x41f85c22ecf4edba, s2: 0x3ea0000000100000, s3: 0x42079d16c9386a62, s4: 0x3eb0000000080000, s5: 0xc21ec0ca7990b452, s6: 0xbec0000000040000}
    expect: {t: [0x41d97a34c51aa9e3, 0xc1c8409fe071472b, 0x41b19f5f1b1f2f4b, 0xc1a63ef4045f0ddf], u: [0xc21ec0ca7990b453, 0x42079d16c9386a63, 0x41f85c22ecf4edbb, 0xc1e6489208e9ce0b], flags: inexact}
  - name: "FP64: a tie but for a bit 35 below, and 7 more"
    given: {a0: 0xc225813ef9c2270a, a1: 0xbed0000000020000, a2: 0xc23ec8b84467e692, a3: 0xbee0000000010000, a4: 0xc24fb952a223d0ba, a5: 0xbef0000000008000, a6: 0x4254440267b88e06, a7: 0x3f00000000004000, ra: 0x426892f7e91279f2, s0: 0x3f10000000002000, s1: 0x427d62bd1665e62e, s2: 0x3f20000000001000, s3: 0xc285fc355c44328e, s4: 0xbf30000000000800, s5: 0xc29ba0b23b9aa1be, s6: 0xbf40000000000400}
    expect: {t: [0x4254440267b88e07, 0xc24fb952a223d0bb, 0xc23ec8b84467e693, 0xc225813ef9c2270b], u: [0xc29ba0b23b9aa1bf, 0xc285fc355c44328f, 0x427d62bd1665e62f, 0x426892f7e91279f3], flags: inexact}
  - name: "FP64: a tie but for a bit 43 below, and 7 more"
    given: {a0: 0x42a58b5daa7cc646, a1: 0x3f50000000000200, a2: 0xc2bad531e212a3c2, a3: 0xbf60000000000100, a4: 0x42c87b03584de95e, a5: 0x3f70000000000080, a6: 0x42d98bb57f045d22, a7: 0x3f80000000000040, ra: 0x42e53ee792484976, s0: 0x3f90000000000020, s1: 0xc2f89a7b415f1d8e, s2: 0xbfa0000000000010, s3: 0x430184692dbb4fde, s4: 0x3fb0000000000008, s5: 0xc3156c19d3a9bbb2, s6: 0xbfc0000000000004}
    expect: {t: [0x42d98bb57f045d23, 0x42c87b03584de95f, 0xc2bad531e212a3c3, 0x42a58b5daa7cc647], u: [0xc3156c19d3a9bbb3, 0x430184692dbb4fdf, 0xc2f89a7b415f1d8f, 0x42e53ee792484977], flags: inexact}
  - name: "FP64: a tie but for a bit 51 below, and 1 more"
    given: {a0: 0x43256e653032ea2e, a1: 0x3fd0000000000002, a2: 0x433dcdf6e6178d1a, a3: 0x3fe0000000000001}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t
    expect: {t: [0x433dcdf6e6178d1b, 0x43256e653032ea2f], flags: inexact}
  - name: "FP64: drawn 4, and 7 more"
    given: {a0: 0x40215cdecd5af384, a1: 0xc00ede0b41b68fbc, a2: 0xbff57ff4128dab43, a3: 0x4009270eb6d6ddf7, a4: 0x400356dd4167a90f, a5: 0x400ce5ce322338b1, a6: 0xbfeeacff309869ab, a7: 0x3fe00a12fdb4f967, ra: 0x400d06aa9599c91d, s0: 0xbffe7127cb346f5b, s1: 0x3ff8623cc8d332f3, s2: 0xbff20fdeb029eb8c, s3: 0xbff32cd1556be205, s4: 0x3ff03375d2fb4ef5, s5: 0x401f5a88cff701cf, s6: 0xc01d7231b65e2060}
    expect: {t: [0xbfdd45d865c6e088, 0x40181e55b9c570e0, 0x3ffcce295b2010ab, 0x40134ab7f9da9f2a], u: [0x3fde8571998e16f0, 0xbfc7cadc13849880, 0x3fd9497862a51d9c, 0x3ffb9c2d5fff22df]}
  - name: "FP64: 5 bits cancel, and 7 more"
    given: {a0: 0x402002d367f32e6d, a1: 0xc01ea0f73975eab1, a2: 0xc030661cfda2431b, a3: 0x403016f5d71c2c6d, a4: 0x40299e022bddbcff, a5: 0xc0296074264eb012, a6: 0x40376fc58661bf91, a7: 0xc0375ecd3bb60cdc, ra: 0x4037de578f0a3081, s0: 0xc037d2f0e4454d8c, s1: 0xc05e071d08a3698d, s2: 0x405e002a87d35bd1, s3: 0x40441c0a785a5c39, s4: 0xc044196af1eef469, s5: 0xc0561d36c197f509, s6: 0x40561b83aeaee0fa}
    expect: {t: [0x3fb0f84aabb2b500, 0x3fbec702c7867680, 0xbfd3c9c9a185ab80, 0x3fd64af967072290], u: [0xbf9b312e9140f000, 0x3f94fc335b3e8000, 0xbfbbca034036f000, 0x3fa6cd5589c5ea00]}
  - name: "FP64: 13 bits cancel, and 7 more"
    given: {a0: 0xc06df4b2a4281209, a1: 0x406df40f7ff86489, a2: 0xc067c73d4cb2cff1, a3: 0x4067c6fb740f235e, a4: 0x4074bd492a5f1e0f, a5: 0xc074bd0e2fdd48d1, a6: 0x408ead4880d368b3, a7: 0xc08ead366d6420cc, ra: 0x406c47343dccf80d, s0: 0xc06c472a7466a694, s1: 0xc0817e221ab63fc9, s2: 0x40817e1ad9d8e9dd, s3: 0xc087aa5031627bc9, s4: 0x4087aa4c32cdfbd5, s5: 0xc09208756cba08dd, s6: 0x4092087435e86a7f}
    expect: {t: [0x3f82136f47e70000, 0x3f8d7d40ea9f0000, 0xbf807628eb24c000, 0xbf946485f5b00000], u: [0xbf536d19e5e00000, 0xbf5ff4a3ffa00000, 0xbf6d037557b00000, 0x3f5392cca2f20000]}
  - name: "FP64: 21 bits cancel, and 7 more"
    given: {a0: 0xc08a819e28a61f85, a1: 0x408a819d5a6335cb, a2: 0x409c864dac8ccb97, a3: 0xc09c864d372d9c59, a4: 0x40993bd3dbf32433, a5: 0xc0993bd3a90cbfeb, a6: 0xc0accfc83f9e9f79, a7: 0x40accfc82e1509ac, ra: 0x40aa4e786629e955, s0: 0xc0aa4e7857fbbb18, s1: 0x40d6e059ff2c65b9, s2: 0xc0d6e059f91c84f5, s3: 0x40bf84a571204437, s4: 0xc0bf84a56ee74d71, s5: 0x40e44236553452e1, s6: 0xc0e4423653be084c}
    expect: {t: [0xbf218995cd000000, 0x3f29733224000000, 0x3f3d57cbcf800000, 0xbf39c85d37400000], u: [0x3f2764a950000000, 0x3f01c7b630000000, 0x3f383f8310000000, 0x3f1c5c5c7a000000]}
  - name: "FP64: 29 bits cancel, and 7 more"
    given: {a0: 0x40e908124c97e5e9, a1: 0xc0e908124bd23ff6, a2: 0xc0f49a53f2950761, a3: 0x40f49a53f2498e4e, a4: 0xc0ea84861d0b05ef, a5: 0x40ea84861cd56ab9, a6: 0xc1022db2b90426c9, a7: 0x41022db2b8ea4301, ra: 0x410753738dbd8bc7, s0: 0xc10753738dae1390, s1: 0x40f0e65442fd79b5, s2: 0xc0f0e65442f60d5a, s3: 0x40ff374e288a5b2f, s4: 0xc0ff374e288783c1, s5: 0x4120c265f7c63b8f, s6: 0xc120c265f7c4f309}
    expect: {t: [0xbf09e3c800000000, 0xbefacd9b00000000, 0xbf12de44c0000000, 0x3f18b4be60000000], u: [0x3ee4886000000000, 0x3ec6bb7000000000, 0x3eddb16c00000000, 0x3efef06e00000000]}
  - name: "FP64: 37 bits cancel, and 7 more"
    given: {a0: 0xc1186657edaed0b1, a1: 0x41186657edadd95c, a2: 0xc13d09fa0040370d, a3: 0x413d09fa003ff4c0, a4: 0xc11002d877cdce31, a5: 0x411002d877cd9a96, a6: 0xc13792bb5f2a9bc3, a7: 0x413792bb5f2a83fd, ra: 0x412153e7145fb563, s0: 0xc12153e7145fa6c8, s1: 0xc13b65fbb33af4a3, s2: 0x413b65fbb33af044, s3: 0x4154ca4775ef8cb5, s4: 0xc154ca4775ef8918, s5: 0x41608ce7ba12679b, s6: 0xc1608ce7ba12668b}
    expect: {t: [0xbeb7c60000000000, 0xbea9cd8000000000, 0xbed0934000000000, 0xbeceeaa000000000], u: [0x3ea1000000000000, 0x3eace80000000000, 0xbe917c0000000000, 0x3e9d360000000000]}
  - name: "FP64: 45 bits cancel, and 7 more"
    given: {a0: 0xc162867a4f2137e9, a1: 0x4162867a4f2136f0, a2: 0x415561737d675e81, a3: 0xc15561737d675e11, a4: 0x4176becca47eb6a5, a5: 0xc176becca47eb673, a6: 0xc1629bcaafde7b4d, a7: 0x41629bcaafde7b30, ra: 0xc16692a6cdeab583, s0: 0x416692a6cdeab577, s1: 0xc19e960b16027195, s2: 0x419e960b16027191, s3: 0x418b5ff244138ff3, s4: 0xc18b5ff244138ff0, s5: 0xc1a365bf3167f937, s6: 0x41a365bf3167f936}
    expect: {t: [0xbe6d000000000000, 0x3e89000000000000, 0x3e7c000000000000, 0xbe9f200000000000], u: [0xbe60000000000000, 0x3e58000000000000, 0xbe70000000000000, 0xbe58000000000000]}
  - name: "FP64: 53 bits cancel"
    given: {a0: 0x4190000000000000, a1: 0xc18fffffffffffff}
    run: fadd.fd a0, a1, ->t
    expect: {t: [0x3e40000000000000]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32, several at once)
  tags: [numeric-profile]
  run: |
    fadd.fs a0, a1, ->t
    fadd.fs a2, a3, ->t
    fadd.fs a4, a5, ->t
    fadd.fs a6, a7, ->t
    fadd.fs ra, s0, ->u
    fadd.fs s1, s2, ->u
    fadd.fs s3, s4, ->u
    fadd.fs s5, s6, ->u
  cases:
  - name: "FP32: drawn 1, and 7 more"
    given: {a0: 0x3f69921e, a1: 0x40fc461a, a2: 0x3f9f48cc, a3: 0x421301eb, a4: 0xbf07aea3, a5: 0xc0bd1db6, a6: 0xb14cb107, a7: 0xce5e157f, ra: 0x30f0b1c7, s0: 0xcda04db9, s1: 0x3912fda3, s2: 0x46a6c1ab, s3: 0x391557a5, s4: 0xc6c29393, s5: 0xb9ae658b, s6: 0xc6970941}
    expect: {t: [0xce5e157f, 0xc0ce138a, 0x4217fc31, 0x410cbc2f], u: [0xc6970941, 0xc6c29393, 0x46a6c1ab, 0xcda04db9], flags: inexact}
  - name: "FP32: unlike signs, -26 places apart, and 7 more"
    given: {a0: 0x38ca5e35, a1: 0xc5cc8635, a2: 0xb9fd8da9, a3: 0xc629c007, a4: 0x39d0fcc3, a5: 0xc608b5fb, a6: 0xb9518305, a7: 0xc561e335, ra: 0xba0cd4f1, s0: 0x466881b5, s1: 0xba1ccfd5, s2: 0xc5aeb921, s3: 0x39c831ef, s4: 0xc52e0891, s5: 0x3ad3be4f, s6: 0x459295c7}
    expect: {t: [0xc561e336, 0xc608b5fb, 0xc629c007, 0xc5cc8635], u: [0x459295ca, 0xc52e088f, 0xc5aeb922, 0x466881b4], flags: inexact}
  - name: "FP32: unlike signs, -22 places apart, and 7 more"
    given: {a0: 0x39861c6d, a1: 0xc4acbfbd, a2: 0xba79a599, a3: 0xc4c537d5, a4: 0xbab4e47d, a5: 0x45319685, a6: 0x3b5bc41b, a7: 0x4503710d, ra: 0x3a3684af, s0: 0xc4410b7d, s1: 0x3a6967cd, s2: 0x43d4e393, s3: 0xba3db2b5, s4: 0x43961ed1, s5: 0xbb2f664d, s6: 0xc403a599}
    expect: {t: [0x4503711b, 0x4531967f, 0xc4c537dd, 0xc4acbfbb], u: [0xc403a5c5, 0x43961eb9, 0x43d4e3b0, 0xc4410b72], flags: inexact}
  - name: "FP32: unlike signs, -18 places apart, and 7 more"
    given: {a0: 0xbb6c9581, a1: 0x44006021, a2: 0x3be88179, a3: 0x442905ff, a4: 0xbb20fb15, a5: 0x43b9e3b5, a6: 0xbc235dd9, a7: 0xc45ab40d, ra: 0xbb008bc5, s0: 0x4354fdd5, s1: 0xbb18c321, s2: 0xc2c1aba9, s3: 0xbbb0357d, s4: 0x4364a3bd, s5: 0xbbeced7f, s6: 0xc2f4b105}
    expect: {t: [0xc45ab4b0, 0x43b9e365, 0x44290673, 0x44005fe6], u: [0xc2f4b4b9, 0x4364a25d, 0xc2c1acdb, 0x4354fd54], flags: inexact}
  - name: "FP32: unlike signs, -14 places apart, and 7 more"
    given: {a0: 0xbbc6086b, a1: 0x429deb15, a2: 0x3c3e925d, a3: 0x42cae70f, a4: 0x3caed34d, a5: 0xc336c40b, a6: 0x3c72fcdf, a7: 0x422a241b, ra: 0x3c6f5ef7, s0: 0xc215dc13, s1: 0x3cc81c61, s2: 0x427e8b7d, s3: 0xbd0c2e23, s4: 0x42b02edd, s5: 0x3d9ab1f7, s6: 0x429b8083}
    expect: {t: [0x422a334b, 0xc336be94, 0x42caed04, 0x429de7fd], u: [0x429ba72f, 0x42b01d57, 0x427ea481, 0xc215cd1d], flags: inexact}
  - name: "FP32: unlike signs, -10 places apart, and 7 more"
    given: {a0: 0x3d2c64d3, a1: 0xc22be5a9, a2: 0x3cbda4f9, a3: 0x41568e37, a4: 0xbcc63a65, a5: 0x4151126b, a6: 0x3e242915, a7: 0x4251363b, ra: 0xbdd2f943, s0: 0x41dfb0cf, s1: 0x3deba599, s2: 0x415a273d, s3: 0xbd383deb, s4: 0x40a34185, s5: 0xbe3e8e53, s6: 0xc10877d1}
    expect: {t: [0x4251da64, 0x4150af4e, 0x4156ed09, 0xc22bba90], u: [0xc10b720a, 0x40a1d109, 0x415bfe88, 0x41deddd6], flags: inexact}
  - name: "FP32: unlike signs, -6 places apart, and 7 more"
    given: {a0: 0xbef37a7b, a1: 0x41c123ab, a2: 0xbe91a371, a3: 0xc14c245b, a4: 0xbe99e2b7, a5: 0x410d840f, a6: 0x3e454585, a7: 0x4074f19f, ra: 0x3f0be8cd, s0: 0xc1336eb1, s1: 0x3ee3c81d, s2: 0x4024e989, s3: 0x3ea5a13b, s4: 0xc06d6063, s5: 0x3ee761af, s6: 0x3f81bac5}
    expect: {t: [0x4080a2fc, 0x4108b4f9, 0xc150b177, 0x41bd55c1], u: [0x3fbb9331, 0xc058ac3c, 0x4041628d, 0xc12ab024], flags: inexact}
  - name: "FP32: unlike signs, -2 places apart, and 7 more"
    given: {a0: 0xbeafb1d5, a1: 0x3fbf2595, a2: 0x3ebef3dd, a3: 0x3f286aa3, a4: 0xbfcdc057, a5: 0x407c1e79, a6: 0xc060f65f, a7: 0xbfb00831, ra: 0x3f69cc4d, s0: 0xbe8ca181, s1: 0xc0bf523f, s2: 0xbfb180b9, s3: 0xc0049155, s4: 0x3f1e1f33, s5: 0x3fef5315, s6: 0x3e242077}
    expect: {t: [0xc09c7d3c, 0x40153e4e, 0x3f83f249, 0x3f933920], u: [0x4001eb92, 0xbfba1310, 0xc0ebb26d, 0x3f237b8c], flags: inexact}
  - name: "FP32: unlike signs, 3 places apart, and 7 more"
    given: {a0: 0xbfddfd4f, a1: 0x3e11b1b5, a2: 0x401542ed, a3: 0x3e4472f1, a4: 0x41359d6d, a5: 0xbf185959, a6: 0xc062431d, a7: 0xbdffd383, ra: 0xc15b399f, s0: 0x3ea2fcdf, s1: 0x418db42b, s2: 0x3eed8eb7, s3: 0xc0d86ecd, s4: 0x3dedd879, s5: 0xc1a2eaf7, s6: 0xbe5e10db}
    expect: {t: [0xc06a41b9, 0x412c17d7, 0x40218a1c, 0xbfcbc718], u: [0xc1a4a719, 0xc0d4b76b, 0x41916a66, 0xc15621b8], flags: inexact}
  - name: "FP32: unlike signs, 7 places apart, and 7 more"
    given: {a0: 0x40ab1ac5, a1: 0xbd4eeae7, a2: 0x41c0e319, a3: 0x3de5ca49, a4: 0x413412fb, a5: 0xbd45f0bd, a6: 0x423b8bf7, a7: 0x3dbcac0b, ra: 0xc250e069, s0: 0x3dce081f, s1: 0x42e54f5d, s2: 0x3debfcc5, s3: 0x41ccfe03, s4: 0xbcbca5f9, s5: 0x42306a6f, s6: 0x3ce8cf9d}
    expect: {t: [0x423bea4d, 0x41334d0a, 0x41c1c8e3, 0x40a97cef], u: [0x42308789, 0x41ccceda, 0x42e58a5c, 0xc2507965], flags: inexact}
  - name: "FP32: unlike signs, 11 places apart, and 7 more"
    given: {a0: 0x4283009f, a1: 0xbd2d7a9b, a2: 0x434aafb1, a3: 0x3d247bcf, a4: 0xc225db65, a5: 0x3c6acadb, a6: 0x4295829f, a7: 0x3c11e011, ra: 0xc33d79b5, s0: 0x3cf238bd, s1: 0x42fb6d23, s2: 0x3b8a0e5f, s3: 0xc33513b3, s4: 0x3c6a470b, s5: 0x43a82ce5, s6: 0x3c618a09}
    expect: {t: [0x4295872e, 0xc225ccb8, 0x434ab9f9, 0x4282eaf0], u: [0x43a82ea8, 0xc335100a, 0x42fb6f4b, 0xc33d7223], flags: inexact}
  - name: "FP32: unlike signs, 15 places apart, and 7 more"
    given: {a0: 0xc30340e3, a1: 0x3bb30f91, a2: 0xc3db2e5d, a3: 0xbba175a5, a4: 0x43da5ab7, a5: 0xbbb968f9, a6: 0x441bd955, a7: 0x3bee6f3f, ra: 0xc31779b1, s0: 0x3ac1a2bd, s1: 0x446d6d13, s2: 0x3b2016a7, s3: 0x439c9ca3, s4: 0xbafed463, s5: 0x44c5fe8d, s6: 0x3b5f52d7}
    expect: {t: [0x441bd9cc, 0x43da59fe, 0xc3db2efe, 0xc3033f7d], u: [0x44c5fea9, 0x439c9c63, 0x446d6d3b, 0xc3177950], flags: inexact}
  - name: "FP32: unlike signs, 19 places apart, and 7 more"
    given: {a0: 0xc40d70af, a1: 0x3a8019ab, a2: 0xc4a3ed9d, a3: 0xba8e0ff5, a4: 0x440d0e63, a5: 0xba7e5c4b, a6: 0xc40ccc6d, a7: 0xb9e42655, ra: 0xc4bc443d, s0: 0x3a2c2335, s1: 0xc4ca99b5, s2: 0xb98c0311, s3: 0x4513612d, s4: 0xba6785ef, s5: 0xc58a07e5, s6: 0xba093465}
    expect: {t: [0xc40ccc74, 0x440d0e53, 0xc4a3eda6, 0xc40d709f], u: [0xc58a07e6, 0x45136129, 0xc4ca99b7, 0xc4bc4438], flags: inexact}
  - name: "FP32: unlike signs, 23 places apart, and 7 more"
    given: {a0: 0x455227a5, a1: 0xb9eefb57, a2: 0xc66b4225, a3: 0xba38abfd, a4: 0xc53bb47f, a5: 0x39782f7b, a6: 0x457838a3, a7: 0x38c746c5, ra: 0xc5788d4b, s0: 0x38951147, s1: 0xc6aabfbb, s2: 0xb9f23b89, s3: 0x4673cbeb, s4: 0xb97ab62d, s5: 0xc62a9217, s6: 0xb89a807b}
    expect: {t: [0x457838a3, 0xc53bb47e, 0xc66b4226, 0x455227a3], u: [0xc62a9217, 0x4673cbeb, 0xc6aabfbb, 0xc5788d4b], flags: inexact}
  - name: "FP32: unlike signs, 27 places apart, and 7 more"
    given: {a0: 0xc6d1c6ff, a1: 0x39520107, a2: 0xce9faf75, a3: 0xb1ae5821, a4: 0x4dfde91d, a5: 0xb0d01519, a6: 0x40749742, a7: 0x34400000, ra: 0xc0cf6702, s0: 0xb4a00000, s1: 0x417e7ba6, s2: 0x35100000, s3: 0x41e7c866, s4: 0x35880000, s5: 0xc2547502, s6: 0xb6040000}
    expect: {t: [0x40749743, 0x4dfde91d, 0xce9faf75, 0xc6d1c6ff], u: [0xc2547503, 0x41e7c867, 0x417e7ba7, 0xc0cf6703], flags: inexact}
  - name: "FP32: a tie but for a bit 6 below, and 7 more"
    given: {a0: 0x42fa5ae6, a1: 0x36820000, a2: 0x431daf9a, a3: 0x37010000, a4: 0x43faa206, a5: 0x37808000, a6: 0x444bed02, a7: 0x38004000, ra: 0x4483d19e, s0: 0x38802000, s1: 0x455c7002, s2: 0x39001000, s3: 0xc5e0e8d6, s4: 0xb9800800, s5: 0xc61cdfba, s6: 0xba000400}
    expect: {t: [0x444bed03, 0x43faa207, 0x431daf9b, 0x42fa5ae7], u: [0xc61cdfbb, 0xc5e0e8d7, 0x455c7003, 0x4483d19f], flags: inexact}
  - name: "FP32: a tie but for a bit 14 below, and 7 more"
    given: {a0: 0xc69fc67a, a1: 0xba800200, a2: 0x472bdd5e, a3: 0x3b000100, a4: 0xc787aeaa, a5: 0xbb800080, a6: 0xc848631e, a7: 0xbc000040, ra: 0xc89c008a, s0: 0xbc800020, s1: 0x49632d2e, s2: 0x3d000010, s3: 0x49a53cf6, s4: 0x3d800008, s5: 0xca4f625e, s6: 0xbe000004}
    expect: {t: [0xc848631f, 0xc787aeab, 0x472bdd5f, 0xc69fc67b], u: [0xca4f625f, 0x49a53cf7, 0x49632d2f, 0xc89c008b], flags: inexact}
  - name: "FP32: a tie but for a bit 22 below, and 1 more"
    given: {a0: 0x4ac58d9e, a1: 0x3e800002, a2: 0xcb48dcc6, a3: 0xbf000001}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t
    expect: {t: [0xcb48dcc7, 0x4ac58d9f], flags: inexact}
  - name: "FP32: drawn 3, and 7 more"
    given: {a0: 0x3f33ceab, a1: 0xbf9227f2, a2: 0x40722b5d, a3: 0x40362523, a4: 0xbfef8973, a5: 0x3f8ac45f, a6: 0x3f592911, a7: 0xbed25bab, ra: 0xbfab5621, s0: 0x3f662b14, s1: 0xbfe7ab67, s2: 0x3fd25467, s3: 0xc15ecebd, s4: 0x4153d3ff, s5: 0xc179cfa5, s6: 0x41737116}
    expect: {t: [0x3edff677, 0xbf498a28, 0x40d42840, 0xbee10272], u: [0xbecbd1e0, 0xbf2fabe0, 0xbe2ab800, 0xbee1025c]}
  - name: "FP32: 6 bits cancel, and 7 more"
    given: {a0: 0xc0a6cf8b, a1: 0x40a416b6, a2: 0xc0ff3e71, a3: 0x40fd5906, a4: 0xc1c08371, a5: 0x41bfd61e, a6: 0xc26bc7d7, a7: 0x426b6308, ra: 0x425cf447, s0: 0xc25ccc0d, s1: 0x4229ecfd, s2: 0xc229d900, s3: 0xc268fc3b, s4: 0x4268ef81, s5: 0xc25a8d5f, s6: 0x425a88b0}
    expect: {t: [0xbdc99e00, 0xbdad5300, 0xbd72b580, 0xbdae3540], u: [0xbb95e000, 0xbc4ba000, 0x3c9fe800, 0x3d20e800]}
  - name: "FP32: 14 bits cancel, and 7 more"
    given: {a0: 0xc29826fd, a1: 0x42982418, a2: 0x433117bb, a3: 0xc33115c0, a4: 0xc4166b0f, a5: 0x44166a6b, a6: 0xc44b9e23, a7: 0x444b9de1, ra: 0x43c19a2d, s0: 0xc3c199f2, s1: 0xc4082957, s2: 0x44082943, s3: 0xc40a2083, s4: 0x440a2074, s5: 0xc4003c6d, s6: 0x44003c68}
    expect: {t: [0xbb840000, 0xbc240000, 0x3bfd8000, 0xbbb94000], u: [0xb9a00000, 0xba700000, 0xbaa00000, 0x3aec0000]}
  - name: "FP32: 22 bits cancel, and 2 more"
    given: {a0: 0xc5dbd983, a1: 0x45dbd981, a2: 0xc4fd1361, a3: 0x44fd1360, a4: 0xc5800000, a5: 0x457fffff}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a5, ->t
    expect: {t: [0xb9800000, 0xb9000000, 0xba800000]}
